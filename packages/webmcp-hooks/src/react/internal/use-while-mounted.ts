import * as react from 'react';

/**
 * An effect that ends when its component unmounts, and not when that is only hidden. An `<Activity>` undoes
 * passive effects as it hides. A React without one skips insertion effects when it unmounts behind a fallback.
 */
export const useWhileMounted: typeof react.useEffect = (effect, dependencies) =>
  react['Activity' in react ? 'useInsertionEffect' : 'useEffect'](effect, dependencies);
