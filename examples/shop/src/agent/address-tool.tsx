import { useState } from 'react';
import { ToolError, useFormTool, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { AddressDialog } from '../parts/address-dialog';
import { explainError, type ToolsProps } from './common';

const line = (description: string) => z.string().max(100).optional().describe(description);
const address = z.object({
  name: line('Who receives the order.'),
  street: line('The street and the house number.'),
  postcode: line('The postcode, as text.'),
  city: line('The town or city.'),
});

const EDITING = 'The person is editing the address. Ask them to finish first.';

export function AddressTool({ shop, enabled }: ToolsProps) {
  const [isEdited, setIsEdited] = useState(false);
  const { draft, submit, decline } = useFormTool({
    name: 'set_delivery_address',
    description:
      'Fills in the delivery address for the person to check and save. Send the fields that you know: the others keep their value. Returns the address as saved, after any edits. checkout then delivers there.',
    inputSchema: address,
    enabled,
    explainError,
    dirty: shop.editingAddress || isEdited,
  });

  useWebMcp({
    name: 'remove_delivery_address',
    description:
      'Removes the delivery address, so that the person collects their order. Send the version of deliveryAddress, from get_current_view. Returns the address that it removed.',
    enabled,
    explainError,
    basedOn: 'deliveryAddress',
    async execute() {
      if (draft) throw new ToolError(EDITING, { code: 'busy' });
      await shop.removeAddress();
      return { removed: shop.cart.address ?? null };
    },
  });

  return (
    draft && (
      <AddressDialog
        key={JSON.stringify(draft)}
        byAgent
        initial={{ ...shop.cart.address, ...draft }}
        onSave={(values) => submit(shop.saveAddress(values))}
        onDismiss={decline}
        onEdit={setIsEdited}
      />
    )
  );
}
