interface ImportMeta {
  env: { DEV: boolean };
}
