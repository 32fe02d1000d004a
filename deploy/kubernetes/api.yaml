apiVersion: apps/v1
kind: Deployment
metadata:
  name: reunion-api
spec:
  selector:
    matchLabels: { app: reunion-api }
  template:
    metadata:
      labels: { app: reunion-api }
    spec:
      containers:
        - name: reunion
          image: reunion
          args: [api]
          resources:
            requests: { cpu: 500m, memory: 384Mi }
            limits: { memory: 1536Mi }
          readinessProbe:
            httpGet: { path: /readyz, port: 3000 }
            timeoutSeconds: 8
          # Lets the ingress learn that the pod is going, before it stops listening.
          lifecycle:
            preStop:
              exec: { command: [sleep, '5'] }
---
apiVersion: v1
kind: Service
metadata:
  name: reunion-api
spec:
  selector: { app: reunion-api }
  ports:
    - { name: http, port: 80, targetPort: 3000 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: reunion-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: reunion-api }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: reunion-api
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: reunion-api }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
