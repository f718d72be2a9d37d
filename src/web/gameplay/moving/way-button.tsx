import type { ReactElement } from "react";
import type { Action, Refusal } from "../../../play/index.ts";
import { Button, type ButtonProps } from "../../ui/buttons.tsx";
import { overruled } from "../acting/perform.ts";
import { usePlay } from "../play.ts";
import { Risks, type RisksProps } from "./risks.tsx";

interface WayButtonProps extends Omit<ButtonProps, "onPress"> {
  /** Of the whole move. */
  price: string | undefined;
  risks: RisksProps | undefined;
  action: Action | undefined;
  refusal: Refusal | undefined;
  go(overrule: boolean): unknown;
}

/** Makes a move other than the one that the card shows, so it tells its own cost, its risks, and why it is off. */
export function WayButton({ label, price, risks, action, refusal, go, ...button }: WayButtonProps): ReactElement {
  const play = usePlay();
  return (
    <div className="way-button">
      <Button
        {...button}
        label={price ? `${label} · costs ${price}` : label}
        isDisabled={!action || !!refusal}
        onPress={() => go(false)}
      />
      <ul className="legs" aria-label="Risks">
        {risks && <Risks {...risks} />}
      </ul>
      {refusal && (
        <div className="row">
          <p className="fault grow">{refusal.reason}</p>
          {action && overruled(play, action) && <Button label="Overrule" onPress={() => go(true)} />}
        </div>
      )}
    </div>
  );
}
