packages:
  - packages/*

engineStrict: true

# esbuild ships its binary in a package of its own and works without its install script.
ignoredBuiltDependencies:
  - esbuild
