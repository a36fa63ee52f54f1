// What a person does in the shop.
import { openShop } from './helpers';

export const button = (page, name) => page.getByRole('button', { name });
export const ORDER = /^Order and pay/;

/** Gives a function that opens the cart, with some stickers put in by clicks. */
export const cartOpener = (open) => async (titles, pageOptions) => {
  const { page, shop } = await openShop(open, {}, pageOptions);
  for (const [index, title] of titles.entries()) {
    await button(page, `Add ${title} to the cart`).click();
    await page.getByRole('link', { name: `Cart (${index + 1})` }).waitFor();
  }
  await page.getByRole('link', { name: 'Cart' }).click();
  await page.getByRole('heading', { name: 'Your cart' }).waitFor();
  return { page, shop, orders: shop.state.orders };
};

export async function saveAddress(page, street) {
  await button(page, /an address|Change the address/).click();
  for (const [label, text] of Object.entries({
    Name: 'Zoë',
    Street: street,
    Postcode: '50667',
    Town: 'Köln',
  }))
    await page.getByLabel(label).fill(text);
  await button(page, 'Save address').click();
  await page.getByRole('main').getByText(street).waitFor();
}

export async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

export async function setQuantity(page, title, keys) {
  await page.getByLabel(`Quantity of ${title}`).selectText();
  await page.keyboard.type(`${keys}\n`);
}
