# Runs clocks, bots and webhooks. No Service leads here: the port is for probes and metrics.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hantei-worker
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: hantei-worker }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: hantei-worker }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      # Otherwise the Service sets HANTEI_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: hantei-worker }
      containers:
        - name: hantei
          image: hantei:0.1.0
          args: [worker]
          ports:
            - { name: http, containerPort: 8000 }
          envFrom:
            - secretRef: { name: hantei }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            # A bot's study may take 1 GB, in a process of its own.
            limits: { memory: 1536Mi }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 45
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 64Mi }
