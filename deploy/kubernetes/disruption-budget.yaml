apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hantei
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: hantei }
