schema: ../../schema/schema.graphql
documents: "*.ts"
generates:
  generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      useTypeImports: true
  generated/schema.ts:
    plugins: [typescript]
