import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { useSession } from './api/session.ts';
import { LinkScreen } from './link/LinkScreen.tsx';
import { SignedIn } from './shell/SignedIn.tsx';
import { SignInScreen } from './sign-in/SignInScreen.tsx';
import { Unloaded } from './ui/Notices.tsx';

export function App(): ReactNode {
  const [isLink, link] = useRoute('/link/:secret');
  const session = useSession();

  if (isLink) return <LinkScreen key={link.secret} secret={link.secret} />;
  if (session.data) return <SignedIn key={session.data.member} session={session.data} />;
  if (session.data === null) return <SignInScreen />;
  return (
    <main className="splash">
      <Unloaded query={session} />
    </main>
  );
}
