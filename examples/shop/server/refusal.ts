/** An answer other than 200, with a message that is fit for people and agents. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
