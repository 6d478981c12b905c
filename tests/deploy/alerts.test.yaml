# For `promtool test rules`.
rule_files: [../../deploy/alerts.yaml]
tests:
  - name: A backlog that stays, and one more failure
    interval: 1m
    input_series:
      - { series: hantei_alarms_overdue, values: 3x15 }
      - { series: 'hantei_webhook_deliveries{state="overdue"}', values: 2x15 }
      - { series: 'hantei_webhook_deliveries{state="failed"}', values: 0x5 1x10 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 12m
        exp_samples:
          - { labels: '{alertname="HanteiClocksAreLate"}', value: 1 }
          - { labels: '{alertname="HanteiWebhooksAreLate"}', value: 1 }
          - { labels: '{alertname="HanteiWebhooksAreFailing"}', value: 1 }
  - name: A moment's backlog and old failures, and then no answer from Redis
    interval: 1m
    input_series:
      - { series: hantei_alarms_overdue, values: 0x10 9 0 0 stale }
      - { series: 'hantei_webhook_deliveries{state="failed"}', values: 7x13 stale }
    promql_expr_test:
      - { expr: 'ALERTS{alertstate="firing"}', eval_time: 12m, exp_samples: [] }
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 18m
        exp_samples:
          - { labels: '{alertname="HanteiBacklogIsUnknown"}', value: 1 }
