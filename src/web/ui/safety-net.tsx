import { Component, type ReactNode } from "react";
import { Button } from "./buttons.tsx";
import { Notice } from "./surfaces.tsx";

/** Without it, a fault in any component would leave a blank page. */
export class SafetyNet extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: String(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <Notice title="The page has met a fault">
        <p>Every change that it showed as done is saved.</p>
        <p className="hint">{this.state.fault}</p>
        <Button label="Reload" tone="primary" onPress={() => location.reload()} />
      </Notice>
    );
  }
}
