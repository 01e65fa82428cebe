packages:
  - apps/*
  - packages/*

# Their install scripts download native programs that Drawbridge does not need.
ignoredBuiltDependencies:
  - '@prisma/engines'
  - esbuild
  - prisma
