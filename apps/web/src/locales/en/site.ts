export default {
  yes: 'Yes',
  no: 'No',
  back: 'Back',
  shell: {
    skip: 'Skip to the content',
    menu: 'Menu',
    mainMenu: 'Main',
    footerMenu: 'Footer',
    demo: 'This is a demo portal. Its records are fictional.',
  },
  nav: {
    home: 'Home',
    browse: 'Browse reports',
    post: 'Make a report',
    dashboard: 'My dashboard',
    about: 'About',
    features: 'Features',
    contact: 'Contact',
    team: 'Meet the Team',
    video: 'Video',
    accessibility: 'Accessibility',
    privacy: 'Privacy',
    signIn: 'Sign in',
    logout: 'Logout',
  },
  notFound: {
    title: 'Page not found',
    text: 'The link may be incomplete, or the page may have moved.',
  },
  noAccess: {
    title: 'Your account cannot open this page',
    text: 'If you work here and need it, ask an admin of this portal.',
  },
  crash: { title: 'This page could not be shown', reload: 'Reload the page' },
  landing: {
    introWithoutPeople:
      'A phone, a set of keys, a bag left behind. Tell us what is missing, or what you have found, and help it find its way home.',
    tagline: 'The Online Avenue to Reunion',
    title: 'Lost something? Find it here…',
    intro:
      'Someone you love, an identity card, a bag left on the bus. Tell us what is missing, or what you have found, and help it find its way home.',
    signUp: 'Sign up now , its free',
  },
  message: {
    name: 'Name',
    email: 'Email',
    phone: 'Phone',
    text: 'Message',
    send: 'Send Message',
    sending: 'Sending...',
    sent: 'Message sent successfully!',
    failed: 'Failed to send message. Please try again.',
  },
  platform: {
    name: 'Reunion',
    title: 'Lost and found, for people, documents and things',
    what: 'Reunion gives a police force, a bus company, an airport or an aid society its own portal, where people report what is missing and what has been found, and search by name or by photo.',
    where:
      'Each portal has its own address, accounts and records. If you are looking for someone or something, use the address that the organisation gave you.',
    demos: 'Try a demo portal',
  },
} as const;
