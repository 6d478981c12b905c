# Prometheus alerting rules. Every process reports the same backlog, so these take the greatest.
groups:
  - name: hantei
    rules:
      - alert: HanteiClocksAreLate
        expr: max(hantei_alarms_overdue) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Timeouts, bots' moves or notices are waiting. No worker is running, or there are too few.
      - alert: HanteiWebhooksAreLate
        expr: max(hantei_webhook_deliveries{state="overdue"}) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Deliveries are due and unsent. An endpoint is slow, or there are too few workers.
      - alert: HanteiWebhooksAreFailing
        expr: delta(max(hantei_webhook_deliveries{state="failed"})[1h:1m]) > 0
        labels: { severity: warning }
        annotations:
          summary: Deliveries have been given up. Their backend can list and resend them.
      - alert: HanteiBacklogIsUnknown
        expr: absent(hantei_alarms_overdue)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No process can read the backlog. Redis or one of its nodes is down, or nothing is scraped.
