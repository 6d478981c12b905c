# A second guard behind Hantei's own: its pods reach DNS, Redis and public addresses, and nothing else.
# Add your Redis's port if it is another, and any private --webhook-networks or --dice-upstream.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hantei-egress
spec:
  # The servers too, since they send a webhook's test.
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [hantei, hantei-worker] }
  policyTypes: [Egress]
  egress:
    - ports:
        - { protocol: UDP, port: 53 }
        - { protocol: TCP, port: 53 }
        - { protocol: TCP, port: 6379 }
        - { protocol: TCP, port: 26379 }
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        # Add your pods' and services' ranges as exceptions, if they are global IPv6 addresses.
        - ipBlock: { cidr: "2000::/3" }
