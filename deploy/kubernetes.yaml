# Needs the image from deploy/Dockerfile, and:
#   kubectl create secret generic inkdigits --from-file=token=FILE
#
# Kubernetes' gRPC probes do not support TLS, so the pods have none. TLS ends at your gateway or mesh,
# which must also balance by call: a Service balances only connections.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: inkdigits
spec:
  selector:
    matchLabels: {app: inkdigits}
  template:
    metadata:
      labels: {app: inkdigits}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 30 # 5 to leave the Service, and up to 20 to drain
      containers:
        - name: inkdigits
          image: inkdigits:0.1.0
          args: [--insecure, --token-file=/secrets/token, --workers=2, --threads=1, --metrics-port=9090]
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: metrics, containerPort: 9090}
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 6Gi}
          startupProbe:
            grpc: {port: 50051}
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            grpc: {port: 50051}
            periodSeconds: 2
          livenessProbe:
            grpc: {port: 50051}
            timeoutSeconds: 5
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            readOnlyRootFilesystem: true
            runAsNonRoot: true
          volumeMounts:
            - {name: secrets, mountPath: /secrets, readOnly: true}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - {name: secrets, secret: {secretName: inkdigits}}
        - {name: scratch, emptyDir: {medium: Memory}}
---
apiVersion: v1
kind: Service
metadata:
  name: inkdigits
spec:
  selector: {app: inkdigits}
  ports:
    - {name: grpc, port: 50051, appProtocol: kubernetes.io/h2c}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: inkdigits
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: inkdigits}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: inkdigits
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: inkdigits}
