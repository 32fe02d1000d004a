# What the pods of the API and of the workers have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    metadata:
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9464'
    spec:
      automountServiceAccountToken: false
      # A service named like a setting would otherwise put its own variables in.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      initContainers:
        # Pods that start together take turns. Only this container gets the schema owner's login.
        - name: migrate
          image: reunion
          args: [migrate]
          envFrom:
            - configMapRef: { name: reunion }
            - secretRef: { name: reunion }
            - secretRef: { name: reunion-owner }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      containers:
        - name: reunion
          envFrom:
            - configMapRef: { name: reunion }
            - secretRef: { name: reunion }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          startupProbe:
            httpGet: { path: /healthz, port: 9464 }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: 9464 }
            timeoutSeconds: 8
          # Uploads on their way in, and models. Neither has to outlive the pod.
          volumeMounts:
            - { name: scratch, mountPath: /data, subPath: data }
            - { name: scratch, mountPath: /tmp, subPath: tmp }
      volumes:
        - name: scratch
          emptyDir: { sizeLimit: 4Gi }
