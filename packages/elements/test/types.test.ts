import ts from 'typescript';
import { expect, test } from 'vitest';

test('events, games and JSX tags are typed by element', () => {
  const { options } = ts.convertCompilerOptionsFromJson(
    { strict: true, skipLibCheck: true, module: 'nodenext', target: 'es2022', jsx: 'react-jsx', types: [] },
    '.',
  );
  const faults = ts.getPreEmitDiagnostics(
    ts.createProgram(['packages/elements/test/fixtures/typed.tsx'], options),
  );
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
