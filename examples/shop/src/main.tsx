import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { startVisit } from './api';
import { Layout } from './layout';
import { CartPage } from './pages/cart-page';
import { ErrorPage } from './pages/error-page';
import { loadOrder, OrderPage } from './pages/order-page';
import { loadResults, SearchPage } from './pages/search-page';
import { loadSticker, StickerPage } from './pages/sticker-page';
import { latest } from './use-visit';
import './styles.css';

const root = createRoot(document.getElementById('root')!);

async function mount() {
  // First, because it sets the cookie that the loaders need.
  latest.visit = await startVisit();
  const router = createBrowserRouter([
    {
      element: <Layout />,
      hydrateFallbackElement: <main aria-busy />,
      children: [
        {
          ErrorBoundary: ErrorPage,
          children: [
            { index: true, loader: loadResults, Component: SearchPage },
            { path: 'stickers/:id', loader: loadSticker, Component: StickerPage },
            { path: 'cart', Component: CartPage },
            { path: 'orders/:number', loader: loadOrder, Component: OrderPage },
            { path: '*', Component: ErrorPage },
          ],
        },
      ],
    },
  ]);
  root.render(
    <StrictMode>
      <RouterProvider router={router} />
    </StrictMode>,
  );
}

mount().catch(() => root.render(<main>The shop is not answering. Reload the page to try again.</main>));
