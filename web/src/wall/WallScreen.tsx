import { Component, type ReactNode, useState } from 'react';
import { useReadersLanguage } from '../language/current.ts';
import { Unloaded } from '../ui/Notices.tsx';
import { PairScreen } from './PairScreen.tsx';
import { useUpgrade } from './useUpgrade.ts';
import { useWall } from './useWall.ts';
import { Wall } from './Wall.tsx';
import './wall.css';

export function WallScreen(): ReactNode {
  const wall = useWall();
  useReadersLanguage(wall.data?.language);
  const [inUse, setInUse] = useState(false);
  useUpgrade(!wall.isError, inUse || wall.data === null);

  if (wall.data === null) return <PairScreen />;
  if (wall.data === undefined) {
    return (
      <main className="splash">
        <Unloaded query={wall} />
      </main>
    );
  }
  return (
    <Recovering after={wall.data}>
      <Wall wall={wall.data} offline={wall.isError} onUse={setInUse} />
    </Recovering>
  );
}

interface Props {
  after: unknown;
  children: ReactNode;
}

/** A newer server's answer may break this page. The watch for upgrades must outlive that, as nobody is there to reload. */
class Recovering extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate(before: Props, { failed }: { failed: boolean }): void {
    if (failed && before.after !== this.props.after) this.setState({ failed: false });
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
