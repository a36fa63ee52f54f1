import { useState } from 'react';
import type { ShopState } from '../shop-state';
import { listBelongings } from '../visit-changes';
import { ActionButton } from './action-button';
import { Dialog } from './dialog';
import { absorbSecondClick } from './second-click';

/** Signs in or out. This shop has no accounts, so signing out loses all that the visit holds, and it asks first. */
export function AccountButton({ shop }: { shop: ShopState }) {
  const [isAsking, setIsAsking] = useState(false);
  const belongings = listBelongings(shop);

  async function signOut() {
    setIsAsking(false);
    await shop.setSignedIn(false);
    return belongings ? `You are signed out. These were removed: ${belongings}.` : 'You are signed out.';
  }

  async function switchUser() {
    if (shop.user.member) return belongings ? setIsAsking(true) : signOut();
    const { hasExpired } = await shop.setSignedIn(true);
    // The news of what was lost must stay on the screen.
    return hasExpired ? undefined : 'You are signed in, and can see the members’ range.';
  }

  return (
    <>
      <ActionButton shop={shop} doing="One moment…" action={switchUser}>
        {shop.user.member ? 'Sign out' : 'Sign in'}
      </ActionButton>
      {isAsking && shop.user.member && (
        <Dialog title="Sign out?" onDismiss={() => setIsAsking(false)}>
          <p>This shop keeps nothing after you sign out. These will be removed: {belongings}.</p>
          <div className="actions" onClick={absorbSecondClick}>
            <button data-start onClick={() => setIsAsking(false)}>
              Stay signed in
            </button>
            <button className="primary" onClick={() => shop.attempt('One moment…', signOut)}>
              Remove them and leave
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
