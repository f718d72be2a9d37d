import type { ReactElement } from "react";
import type { Link } from "../connection/link.ts";
import { Notice } from "../ui/surfaces.tsx";

export function Page(_: { link: Link }): ReactElement {
  return <Notice title="Your seat" />;
}
