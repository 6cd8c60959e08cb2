apiVersion: apps/v1
kind: Deployment
metadata:
  name: judge
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: gavel, app.kubernetes.io/component: judge}
  template:
    metadata:
      labels: {app.kubernetes.io/name: gavel, app.kubernetes.io/component: judge}
    spec:
      automountServiceAccountToken: false
      # A Service called gavel would otherwise set GAVEL_PORT.
      enableServiceLinks: false
      # Kubernetes unmasks /proc only in a pod that has a user namespace.
      hostUsers: false
      # Longer than GAVEL_DRAIN_SECONDS.
      terminationGracePeriodSeconds: 90
      containers:
        - name: judge
          image: gavel-judge
          envFrom:
            - configMapRef: {name: gavel}
            - secretRef: {name: gavel}
          env:
            - {name: GAVEL_DRAIN_SECONDS, value: "75"}
            - {name: GAVEL_SLOTS, value: "1"}
            # Pods on one node would all pin their slots to the same cores.
            - {name: GAVEL_PIN_CORES, value: "false"}
            # Gavel must own this folder, and root owns the top of a volume.
            - {name: GAVEL_CACHE, value: /cache/gavel}
          ports:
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
          # No limit on CPU: a throttled program would run into its limit on wall time.
          resources:
            requests: {cpu: "2", memory: 4Gi}
            limits: {memory: 4Gi}
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
            # Bubblewrap makes namespaces and mounts, a new /proc among them. The defaults of these three refuse that.
            seccompProfile: {type: Unconfined}
            appArmorProfile: {type: Unconfined}
            procMount: Unmasked
          volumeMounts:
            - {name: cache, mountPath: /cache}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: cache, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
