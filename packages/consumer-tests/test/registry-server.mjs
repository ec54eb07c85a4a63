// The thread behind registry.ts.
import { createServer } from 'node:http';
import { parentPort, workerData } from 'node:worker_threads';

const { upstream } = workerData;
const requests = [];

const server = createServer(({ method, url }, response) => {
  if (/(?:@|%40)puzzles/i.test(url)) requests.push(`${method} ${url}`);
  else if (upstream && method === 'GET') response.setHeader('location', upstream.replace(/\/$/, '') + url);

  // A stray publish succeeds, as it would at a real registry.
  const status = response.hasHeader('location') ? 302 : method === 'PUT' ? 201 : 404;
  response.writeHead(status, { 'content-type': 'application/json' }).end('{}');
});

server.listen(0, '127.0.0.1', () => parentPort.postMessage(`http://127.0.0.1:${server.address().port}/`));
parentPort.on('message', () => parentPort.postMessage(requests.splice(0)));
