import { z } from 'zod';
import { MAX_FIELD_LENGTH } from './limits';
import { Refusal } from './refusal';
import type { Session } from './sessions';

const text = (what: string) =>
  z
    .string()
    .trim()
    .min(1, `Enter ${what}.`)
    .max(MAX_FIELD_LENGTH, `Use at most ${MAX_FIELD_LENGTH} characters.`);
const addressSchema = z.object({
  name: text('a name'),
  street: text('a street and a number'),
  postcode: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^(?=.*\d)[A-Z\d -]{3,10}$/, 'Enter a postcode, such as 10115 or 1012 AB.'),
  city: text('a town or city'),
});

export function saveAddress(session: Session, given: unknown): void {
  const { data, error } = addressSchema.safeParse(given);
  if (error)
    throw new Refusal(422, 'The address was not saved.', { fields: z.flattenError(error).fieldErrors });
  session.address = data;
}
