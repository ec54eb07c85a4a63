// Runs before each package is published. The @puzzles scope on the public registry belongs to someone else.
const named = process.env.PUZZLES_REGISTRY;
const inUse = process.env['npm_config_@puzzles:registry'] ?? process.env.npm_config_registry;

if (!named || !inUse || new URL(named).href !== new URL(inUse).href) {
  console.error(
    'Refusing to publish to a registry that was not named on purpose. Use: npm run release -- URL',
  );
  process.exit(1);
}
