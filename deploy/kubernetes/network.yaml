# Health and metrics ask for no password, so only the kubelet and Prometheus's namespace may reach them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gavel
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: gavel}
  ingress:
    - ports:
        - port: 8080
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports:
        - port: 8081
