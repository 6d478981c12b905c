apiVersion: apps/v1
kind: Deployment
metadata:
  name: hantei
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: hantei }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: hantei }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      # Otherwise the Service sets HANTEI_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: hantei }
      containers:
        - name: hantei
          image: hantei:0.1.0
          args: [serve, --no-background]
          ports:
            - { name: http, containerPort: 8000 }
          # It holds HANTEI_REDIS, HANTEI_API_KEYS, HANTEI_TRUSTED_PROXIES and any other setting.
          envFrom:
            - secretRef: { name: hantei }
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { memory: 1Gi }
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
          lifecycle:
            # Goes on serving until the ingress has heard that this pod is leaving.
            preStop:
              exec: { command: [sleep, "5"] }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 64Mi }
