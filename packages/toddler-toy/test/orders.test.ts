import { expect, test } from 'vitest';
import { orderAt, orderCount, rankOf } from '../src/orders';

test('every order has one number, in dictionary order', () => {
  expect(orderCount('012012')).toBe(90n);
  const orders = Array.from({ length: 90 }, (_, rank) => orderAt(BigInt(rank), '012012').join(''));
  expect([...new Set(orders)].sort()).toEqual(orders);
  expect(orders.map((order) => Number(rankOf(order)))).toEqual([...orders.keys()]);
});
