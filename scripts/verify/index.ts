import { startShop } from '../../examples/shop/server';
import { verify } from './verify';

const shop = await startShop();
await verify(shop, '.output/verify').finally(shop.close);
