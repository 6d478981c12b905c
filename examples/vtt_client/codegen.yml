schema: ../../schema/schema.graphql
documents: "*.ts"
generates:
  generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
      useTypeImports: true
