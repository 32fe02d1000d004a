apiVersion: apps/v1
kind: Deployment
metadata:
  name: reunion-worker
spec:
  selector:
    matchLabels: { app: reunion-worker }
  template:
    metadata:
      labels: { app: reunion-worker }
    spec:
      containers:
        - name: reunion
          image: reunion
          args: [worker]
          resources:
            requests: { cpu: '1', memory: 1Gi }
            limits: { memory: 2Gi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: reunion-worker
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: reunion-worker }
  minReplicas: 1
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
