import { renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAgentView, useAgentView } from 'webmcp-hooks';

function shown(address) {
  history.replaceState(null, '', address);
  return readAgentView().url.slice(location.origin.length);
}

const UUID = '0b9e3a52-7c1d-4f6e-9a38-5d2c8e41b7f0';
const TOKEN = 'k3Jx9QpL7vR2mZt8Wc4Yb6Nd';

// Each secret stands between « and ».
test.each([
  '/?q=moon&token=«abc»&page=2',
  '/cb#access_token=«a.b»&state=1',
  '/#/reset?code=«1»&apiKey=«2»&X-Amz-Signature=«3»',
  '/?KEY=«1»&client_secret=«2»&user%5Bpassword%5D=«3»&user[key]=«4»',
  '/?next=%2Freset%3Ftoken%3D«abc»&a=1',
  '/?session_id=«1»&ticket=«2»&sid=«3»&PHPSESSID=«4»',
  '/?resetCode=«1»&access_key=«2»&otp=«3»&jwt=«4»&csrfmiddlewaretoken=«5»',
  `/reset-password/«${TOKEN}»/new`,
  `/invite/«${UUID}»`,
  `/?next=%2Freset%2F«${TOKEN}»&t=«ab3/${TOKEN}%2Bx»`,
  '/#room=«91bd46ae3aa84dff9d20,pfLqgEoY1c2ioq8LmGwsFA»',
  `/#/share/«${TOKEN}»`,
])('the address %s shows no secret', (marked) => {
  expect(shown(marked.replace(/[«»]/g, ''))).toBe(marked.replace(/«.*?»/g, '(hidden)'));
});

test.each([
  '/token/1?keyword=key&postcode=50667#code',
  '/?sortKey=price&zipCode=10115&country_code=DE&ticketId=7&token=',
  '/issues/1234567890123456789012?secretary=Ann',
  '/blog/how-to-bake-sourdough-bread-in-2026',
  '/docs/AbstractSingletonProxyFactoryBean',
  '/tags/caf%C3%A9-cr%C3%A8me-br%C3%BBl%C3%A9e?from=2026-01-01T10:00:00Z',
  '/search?q=%E6%97%A5%E6%9C%AC%E8%AA%9E%E3%81%AE%E6%9C%AC&sku=AB12CD34',
])('the address %s shows whole', (address) => {
  expect(shown(address)).toBe(address);
});

test("a record's id shows if the view shares it, and a named secret never does", () => {
  renderHook(() => useAgentView('invoice', () => ({ id: UUID, code: 'abc' })));
  expect(shown(`/invoices/${UUID}?code=abc&t=${TOKEN}`)).toBe(`/invoices/${UUID}?code=(hidden)&t=(hidden)`);
});

test('of random tokens in the usual alphabets, over 98 in 100 are hidden', () => {
  const bytes = fc.sample(fc.noBias(fc.uint8Array({ minLength: 16, maxLength: 32 })), {
    seed: 31,
    numRuns: 300,
  });
  const tokens = bytes.flatMap((each) =>
    ['hex', 'base64url'].map((alphabet) => Buffer.from(each).toString(alphabet)),
  );
  expect(tokens.filter((token) => shown(`/r/${token}`) !== '/r/(hidden)').length).toBeLessThan(
    tokens.length * 0.02,
  );
});
