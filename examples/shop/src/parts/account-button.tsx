import { useState } from 'react';
import type { ShopState } from '../shop-state';
import { listBelongings } from '../visit-changes';
import { ActionButton } from './action-button';
import { Dialog } from './dialog';
import { absorbSecondClick } from './second-click';

/** Signs in or out. This shop has no accounts, so signing out loses all that the visit holds, and it asks first. */
export function AccountButton({ shop }: { shop: ShopState }) {
  // Another tab may change the user, and the question is then no longer theirs.
  const [askedUser, setAskedUser] = useState<string>();
  const stopAsking = () => setAskedUser(undefined);
  const belongings = listBelongings(shop);

  async function signOut() {
    stopAsking();
    await shop.setSignedIn(false);
    return belongings ? `You are signed out. These were removed: ${belongings}.` : 'You are signed out.';
  }

  async function switchUser() {
    if (shop.user.member) return belongings ? setAskedUser(shop.user.id) : signOut();
    const { hasExpired } = await shop.setSignedIn(true);
    // The news of what was lost must stay on the screen.
    return hasExpired ? undefined : 'You are signed in, and can see the members’ range.';
  }

  return (
    <>
      <ActionButton shop={shop} doing="One moment…" action={switchUser}>
        {shop.user.member ? 'Sign out' : 'Sign in'}
      </ActionButton>
      {askedUser === shop.user.id && (
        <Dialog title="Sign out?" onDismiss={stopAsking}>
          <p>This shop keeps nothing after you sign out. These will be removed: {belongings}.</p>
          <div className="actions" onClick={absorbSecondClick}>
            <button data-start onClick={stopAsking}>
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
