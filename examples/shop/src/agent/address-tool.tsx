import { useState } from 'react';
import { ToolError, useFormTool, usePlainForm, useWebMcp, type FormTool } from 'webmcp-hooks';
import { z } from 'zod';
import type { Address } from '../../model';
import { AddressDialog } from '../parts/address-dialog';
import type { ShopState } from '../shop-state';
import { explainError, type ToolsProps } from './common';

const line = (description: string) => z.string().max(100).optional().describe(description);
const address = z.object({
  name: line('Who receives the order.'),
  street: line('The street and the house number.'),
  postcode: line('The postcode, as text.'),
  city: line('The town or city.'),
});

const EDITING = 'The person is editing the address. Ask them to finish first.';

function DraftedAddress({ agent, shop, close }: { agent: FormTool; shop: ShopState; close: () => void }) {
  // The server tidies an address, so `submit` makes its reply the answer, in place of what the fields hold.
  const saveAndAnswer = (values: Address) => agent.submit(shop.saveAddress(values));
  const { ref, save } = usePlainForm(agent, { save: saveAndAnswer, isSaved: () => true });
  const onSave = (values: Address) => save(values).then(close);
  return <AddressDialog ref={ref} byAgent initial={shop.cart.address} onSave={onSave} onDismiss={close} />;
}

export function AddressTool({ shop, enabled }: ToolsProps) {
  // Not `draft`, which ends when agents are turned off. The person may be editing it by then.
  const [isOpen, setIsOpen] = useState(false);
  const agent = useFormTool({
    name: 'set_delivery_address',
    description:
      'Fills in the delivery address for the person to check and save. Send the fields that you know: the others keep their value. Returns the address as saved, after any edits. checkout then delivers there.',
    inputSchema: address,
    enabled,
    explainError,
    dirty: shop.editingAddress,
    fill: () => setIsOpen(true),
  });

  useWebMcp({
    name: 'remove_delivery_address',
    description:
      'Removes the delivery address, so that the person collects their order. Send the version of deliveryAddress, from get_current_view. Returns the address that it removed.',
    enabled,
    explainError,
    basedOn: 'deliveryAddress',
    async execute() {
      if (isOpen) throw new ToolError(EDITING, { code: 'busy' });
      await shop.removeAddress();
      return { removed: shop.cart.address ?? null };
    },
  });

  return isOpen && <DraftedAddress agent={agent} shop={shop} close={() => setIsOpen(false)} />;
}
