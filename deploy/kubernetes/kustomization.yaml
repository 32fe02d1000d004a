# Set your image and your settings here, and your domain in ingress.yaml.
# See docs/operator/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [api.yaml, worker.yaml, ingress.yaml]
images:
  - name: reunion
    newName: example.org/reunion
    newTag: 0.1.0
configMapGenerator:
  - name: reunion
    literals:
      - BASE_DOMAIN=example.org
      - PUBLIC_URL=https://example.org
      - TRUSTED_PROXIES=1
      - METRICS_PORT=9464
      - S3_BUCKET=reunion-photos
patches:
  - target: { kind: Deployment }
    path: pod.yaml
