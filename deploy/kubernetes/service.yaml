apiVersion: v1
kind: Service
metadata:
  name: hantei
spec:
  selector: { app.kubernetes.io/name: hantei }
  ports:
    - { name: http, port: 80, targetPort: http }
