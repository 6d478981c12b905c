apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: hantei
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: hantei }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 80 }
  behavior:
    # Each pod that goes makes its streams reconnect.
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - { type: Pods, value: 1, periodSeconds: 120 }
