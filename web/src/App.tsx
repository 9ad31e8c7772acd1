import { type ReactNode, Suspense } from 'react';
import { Redirect, useRoute } from 'wouter';
import { useSession } from './api/session.ts';
import { lazyScreen } from './shell/lazyScreen.tsx';
import { SignedIn } from './shell/SignedIn.tsx';
import { isBackFromProvider } from './sign-in/provider.ts';
import { SignInScreen } from './sign-in/SignInScreen.tsx';
import { Unloaded } from './ui/Notices.tsx';
import { wasPaired } from './wall/paired.ts';

const BackFromProvider = lazyScreen(async () => (await import('./sign-in/BackFromProvider.tsx')).BackFromProvider);
const LinkScreen = lazyScreen(async () => (await import('./link/LinkScreen.tsx')).LinkScreen);
const WallScreen = lazyScreen(async () => (await import('./wall/WallScreen.tsx')).WallScreen);

export function App(): ReactNode {
  const [isWall] = useRoute('/wall');
  if (isBackFromProvider())
    return (
      <Suspense>
        <BackFromProvider />
      </Suspense>
    );
  if (!isWall) return <MembersApp />;
  return (
    <Suspense>
      <WallScreen />
    </Suspense>
  );
}

function MembersApp(): ReactNode {
  const [isLink, link] = useRoute('/link/:secret');
  const session = useSession();

  if (isLink)
    return (
      <Suspense>
        <LinkScreen key={link.secret} secret={link.secret} />
      </Suspense>
    );
  if (session.data) return <SignedIn key={session.data.member} session={session.data} />;
  if ((session.data === null || session.error) && wasPaired()) return <Redirect to="/wall" replace />;
  if (session.data === null) return <SignInScreen />;
  return (
    <main className="splash">
      <Unloaded query={session} />
    </main>
  );
}
