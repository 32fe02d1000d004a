const accounts = {
  account: {
    firstName: 'First name',
    lastName: 'Last name',
    email: 'Email',
    password: 'Password',
    newPassword: 'New password',
    confirmPassword: 'Confirm password',
    passwordHint: 'At least {{min}} characters.',
    noAnswer: 'An error occurred. Please try again later.',
    backToSignIn: 'Back to sign in',
    phone: 'Phone number',
    textCode: 'Text me a code',
    language: 'Language of our messages to you',
  },
  signIn: {
    title: 'Sign in',
    lead: 'Welcome back.',
    leadToContinue: 'Sign in or register, and we will take you straight on to the page you wanted.',
    leadPrivate: 'This portal is private. Sign in to see it.',
    askForInvitation: 'No account yet? Ask our staff for an invitation.',
    or: 'or',
    forgot: 'Forgot your password?',
    noAccount: 'No account yet?',
    register: 'Register',
    login: 'Email or phone number',
    loginHint: 'With a number, we text you a code instead.',
  },
  signUp: {
    leadPrivate: 'This portal is private, so accounts are by invitation. Ask our staff for one.',
    title: 'Create your account',
    lead: 'It is free. We will email you a code to check your address.',
    submit: 'Sign up',
    failed: 'Registration failed',
    noAnswer: 'An error occurred. Please try again.',
    leadPhone: 'It is free. We will text you a code, so you need no password.',
    usePhone: 'Use your phone number instead',
    useEmail: 'Use your email instead',
  },
  reset: {
    title: 'Reset your password',
    lead: 'Choose a new password. It takes effect when you enter the code that we email you.',
    submit: 'Reset password',
    notification: 'Notification',
    sent: 'If {{email}} has an account here, a code is on its way. Enter it on the next page to change your password.',
  },
  code: {
    title: 'Check your email',
    lead: 'Enter the five-digit code from our email.',
    leadFor: 'Enter the five-digit code that we sent to {{email}}.',
    label: 'Code',
    digit: 'Digit {{position}} of {{total}}',
    submit: 'Verify OTP',
    resend: 'Send a new code',
    resent: 'A new code is on its way',
    nothingCame: {
      'sign-up':
        'No code? Look in your spam folder. If this address already has an account, our email says so and holds no code.',
      'password-reset':
        'No code? Look in your spam folder. We send one only to an address that has an account here.',
      'sign-in':
        'No text? It can take a minute or two. Check the number, and that the phone has a signal.',
      'add-phone':
        'No text? It can take a minute or two. Check the number, and that the phone has a signal.',
      'add-email':
        'No code? Look in your spam folder. An address that already has an account here gets no code.',
    },
    passwordChanged: 'Your password has been changed.',
    verified: 'Logged in successfully',
    mailFolderTitle: 'This demo sends no real email',
    mailFolder: 'The email was written as an .eml file in this folder. The code is in its subject.',
    leadForPhone: 'Enter the five-digit code from our text to {{phone}}.',
    resendText: 'Send the text again',
    textResent: 'Another text is on its way',
    changeNumber: 'Use another number',
    notAsked: 'We could not send the code',
    textFailedTitle: 'The text did not get through',
    textFailed:
      'Check the number, and send the text again. If it still fails, please contact our staff.',
    textFolderTitle: 'This demo writes its texts to a folder',
    textFolder: 'The code is in the newest .json file here:',
    confirm: 'Confirm code',
    titleForPhone: 'Check your phone',
    titleForEither: 'Enter your code',
    leadForEither: 'It has five digits, and comes by text or email.',
  },
  refused: {
    byEmail: 'Sign in by email',
    newAccount: 'Start a new account',
  },
  heldBack: {
    title: 'You are signed in',
    text: 'This number has not been used here for a long time, and numbers can change hands. So any earlier report about a person is put aside for now. If one is still open, our staff will call you before it is shown here again.',
    continue: 'Continue',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    accounts: typeof accounts;
  }
}

export default accounts;
