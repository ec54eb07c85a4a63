// Runs when a package's folder is published by hand. The @puzzles scope on the public registry belongs to someone else.
// A release publishes tarballs, for which npm runs no script.
console.error('Refusing to publish to a registry that was not named on purpose. Use: npm run release -- URL');
process.exit(1);
