import { pageWide, PATIENCE_MS } from '../base/index.js';

export interface Spot {
  name: string;
  /** Resolves when every spot ahead has left. */
  turn: Promise<void>;
  /** Starts the turn, or starts its time anew. Nothing keeps a turn for longer than an agent waits for it. */
  renew(this: void): void;
  leave(this: void): void;
}

/** The spots in order of arrival. The first has the turn. */
export const queue = () => pageWide('turns', (): Spot[] => []);

export function joinQueue(name: string): Spot {
  const spots = queue();
  let giveTurn!: () => void;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const spot: Spot = {
    name,
    turn: new Promise((resolve) => (giveTurn = resolve)),
    renew() {
      if (spots[0] !== spot) return;
      clearTimeout(timer);
      timer = setTimeout(spot.leave, PATIENCE_MS);
      giveTurn();
    },
    leave() {
      clearTimeout(timer);
      const position = spots.indexOf(spot);
      if (position >= 0) spots.splice(position, 1);
      if (position === 0) spots[0]?.renew();
    },
  };
  spots.push(spot);
  spot.renew();
  return spot;
}
