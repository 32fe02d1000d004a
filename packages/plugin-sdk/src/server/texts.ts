export interface OutgoingText {
  id: string;
  /** A mobile number in E.164, such as `+250788123456`. */
  to: string;
  /** In the GSM alphabet, which has letters beyond ASCII. It may take several segments. */
  text: string;
  /** After this it is better lost than late. */
  validUntil: Date;
}

export type Submission =
  /** `gatewayId` is for a gateway whose delivery reports name the text by an id of their own. */
  | { status: 'accepted'; gatewayId?: string }
  /** `refused` is final. After `unavailable` the host tries again, so the text must not have left. */
  | { status: 'refused' | 'unavailable'; reason: string };

export interface TextGateway<Context, Settings> {
  /**
   * Hands one text over. If it throws, the text may have left, so it is not sent again. The host
   * knows better only of an `Unreachable` whose request never left.
   */
  send(ctx: Context, text: OutgoingText): Promise<Submission>;
  /** Whether replies reach `texts.receive`. Texts then say that a reply of STOP stops them. */
  takesReplies?(settings: Settings): boolean;
}

/** For the routes that a gateway calls. Check first that it is the gateway who calls. */
export interface Texts {
  /** Only for a final result. Gives false if this plugin has sent no such text. */
  reportDelivery(
    text: { id: string } | { gatewayId: string },
    result: { delivered: boolean; reason?: string },
  ): Promise<boolean>;
  /** A text from a phone. STOP and START, in any of the languages, switch its news. Others are dropped. */
  receive(from: string, text: string): Promise<void>;
}
