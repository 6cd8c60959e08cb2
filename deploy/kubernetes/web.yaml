apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: gavel, app.kubernetes.io/component: web}
  template:
    metadata:
      labels: {app.kubernetes.io/name: gavel, app.kubernetes.io/component: web}
    spec:
      automountServiceAccountToken: false
      # A Service called gavel would otherwise set GAVEL_PORT.
      enableServiceLinks: false
      containers:
        - name: web
          image: gavel
          args: [serve, --role, web, --host, 0.0.0.0, --port, "8080"]
          envFrom:
            - configMapRef: {name: gavel}
            - secretRef: {name: gavel}
          ports:
            - {name: http, containerPort: 8080}
            - {name: monitor, containerPort: 8081}
          startupProbe:
            httpGet: {path: /health/liveness, port: monitor}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 120
          livenessProbe:
            httpGet: {path: /health/liveness, port: monitor}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /health/readiness, port: monitor}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Requests keep coming until the proxies have heard that the pod is going.
            preStop:
              sleep: {seconds: 5}
          resources:
            requests: {cpu: "1", memory: 2Gi}
            limits: {memory: 4Gi}
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: {app.kubernetes.io/name: gavel, app.kubernetes.io/component: web}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: gavel, app.kubernetes.io/component: web}
