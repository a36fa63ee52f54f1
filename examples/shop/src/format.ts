const euros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' });

export const formatPrice = (cents: number) => euros.format(cents / 100);
export const stickerPath = (id: string) => `/stickers/${encodeURIComponent(id)}`;
