// Fictional and model-labelled: a language model wrote each found item as a clerk would file it,
// and then the words in which its owner might ask for it. No pair was changed after a measurement.

/** Title | colour | comment | the owner's words */
const TABLE = `
Wallet | black | Leather, folds in two, initials J.M. stamped on the front | dark leather billfold with my monogram
Wallet | brown | Holds a photo of twin babies and some dollars | tan purse with a picture of my newborn twins and US money
Purse | red | Beaded, with a metal clasp, full of coins | small crimson bead pouch for loose change
Card holder | silver | Aluminium, with several bank cards | slim metal case for credit cards
Backpack | blue | School books and a geometry set inside | my son's navy rucksack with his textbooks and maths instruments
Backpack | green | Hiking model with a sleeping mat tied underneath | large trekking pack with a camping mattress strapped on
Backpack | pink | Child size, unicorn print | little girl's schoolbag with a unicorn on it
Handbag | brown | Woven sisal with leather handles | ladies' straw tote with leather straps
Handbag | black | Quilted, gold chain strap | padded evening purse on a golden chain
Suitcase | grey | Hard shell, one wheel is broken | gray plastic trolley luggage with a damaged caster
Suitcase | red | Yellow ribbon tied to the handle | red luggage marked with a yellow bow
Duffel bag | black | Football boots and shin pads inside | sports holdall with my soccer kit
Briefcase | brown | Combination lock, legal papers inside | attaché case with a code lock and court documents
Laptop bag | grey | Empty, with a conference badge attached | computer carrying case with a summit name tag on it
Shopping bag | white | New baby clothes with the price tags on | carrier bag of infant outfits that I had just bought
Bum bag | purple | Two zips, inhaler inside | violet fanny pack with my asthma medicine
Phone | black | Samsung, cracked screen | Galaxy mobile with shattered display
Phone | white | iPhone in a glitter case | Apple cellphone with a sparkly cover
Phone | blue | Small Nokia with buttons and a torch | basic keypad mobile with a flashlight
Phone | gold | Tecno, lock screen shows a wedding | golden smartphone, wallpaper is a bride and groom
Tablet | grey | iPad in a thick rubber cover for children | kid's Apple tablet in a shockproof case
Laptop | silver | HP, lid covered in stickers | notebook computer with lots of decals on the top
Laptop | black | Lenovo, space bar is missing | ThinkPad with a key gone from the keyboard
E-reader | black | Kindle in a fabric sleeve | Amazon electronic book in a cloth pouch
Earbuds | white | Wireless, in their charging case | AirPods in the little box
Headphones | black | Over-ear, Sony, noise cancelling | big Sony headset that blocks sound
Power bank | blue | 20000 mAh with a short cable | portable battery for charging a mobile
Charger | white | For a MacBook, cable mended with tape | Apple laptop power adapter with a taped cord
Flash drive | red | 32 GB, on a lanyard | USB memory stick on a neck strap
Hard disk | black | External, Seagate, in a pouch | portable backup drive with all my files
Camera | black | Canon with a long zoom lens | DSLR with a telephoto
Speaker | orange | JBL, Bluetooth, waterproof | portable wireless music box by JBL
Radio | grey | Small, wind-up, with an aerial | hand-crank FM receiver with antenna
Calculator | grey | Casio scientific, name scratched on the back | my maths exam calculator with my name carved in it
Drone | white | Folding, with its remote control | quadcopter and controller
Keys | silver | Three on a ring with a wooden gorilla | house keys with a carved ape keychain
Car key | black | Toyota remote with a worn button | fob for my Corolla
Keys | brass | Padlock key on a red shoelace | single small key tied to a red string
Motorcycle key | black | TVS, with a football club tag | ignition key for my moto, soccer team keyring
Glasses | brown | Tortoiseshell frame, thick lenses | strong prescription spectacles with mottled rims
Glasses | blue | Child's, with an elastic strap | my toddler's spectacles with a band round the head
Sunglasses | gold | Aviator style, Ray-Ban | pilot shades with a golden frame
Reading glasses | red | Half lenses, on a beaded cord | grandmother's readers that hang on a chain of beads
Hearing aid | beige | Behind-the-ear type, left side | small device that my deaf father wears on his ear
Walking stick | brown | Carved wood with a rubber tip | old man's wooden cane
Crutch | grey | Aluminium, elbow type | metal forearm walking support for a broken leg
Dentures | pink | Upper set in a plastic box | false teeth in a container
Medicine pouch | blue | Insulin pens and a glucose meter | my diabetes kit
Pill box | white | Seven compartments marked with the days | weekly tablet organiser
Watch | silver | Metal strap, engraved on the back | steel wristwatch with an inscription
Watch | black | Fitness tracker with a rubber strap | smart band that counts steps
Ring | gold | Plain band with a date inside | my wedding ring, engraved with the day we married
Ring | silver | With a single clear stone | diamond engagement ring
Necklace | gold | Thin chain with a cross | crucifix pendant
Bracelet | copper | Open bangle with a twisted pattern | reddish metal wrist cuff
Earring | white | One pearl stud | a single pearl for a pierced ear
Rosary | brown | Wooden beads | Catholic prayer beads made of wood
Prayer mat | green | Rolled up, with a picture of a mosque | Muslim rug for salah
Bible | black | In Kinyarwanda, zip cover, many notes | holy scriptures with my handwriting in the margins
Notebook | yellow | Spiral, full of chemistry notes | wire-bound exercise book from my science lectures
Diary | brown | This year's, with appointments and a pen | my daily planner
Book | blue | French-English dictionary | bilingual book for looking up French words
Sketchbook | black | Pencil portraits inside | artist's pad with drawings of faces
Pencil case | green | Crayons and a sharpener | pouch of colouring pens for school
Folder | blue | Building plans inside | file with architectural drawings of a house
Umbrella | black | Long, curved wooden handle | big brolly with a hooked grip of wood
Umbrella | red | Folding, with white dots | compact polka dot umbrella
Jacket | blue | Denim with patches on the sleeves | jean coat with badges sewn on the arms
Jacket | black | Leather, biker style | motorcycle rider's leather coat
Raincoat | yellow | Child size with a hood | kid's waterproof jacket
Sweater | green | Hand-knitted wool, school badge | woollen uniform jumper
Hoodie | grey | University of Rwanda printed on the chest | gray college sweatshirt with a hood
Suit jacket | navy | Pinstriped, handkerchief in the pocket | dark blue striped blazer
Scarf | orange | Silk with a flower print | floral silky headwrap
Wrap | multicoloured | Kitenge cloth, two metres | piece of African wax print fabric
Cap | red | Arsenal logo | baseball hat of my London football team
Hat | beige | Straw, wide brim | woven sun hat
Gloves | black | Padded, for riding, one pair | biker's hand protection
Belt | brown | Large buckle with a horse | cowboy waist strap with a stallion on the clasp
Shoes | white | Nike trainers, size 42 | pair of running sneakers
Shoes | black | High heels in a cloth bag | ladies' stilettos
Sandal | blue | One, for a baby | infant's single open shoe
Boots | green | Rubber, muddy | dirty wellingtons from the farm
Helmet | red | Motorcycle, scratched visor | crash helmet with a scuffed face shield
Bicycle | black | Padded passenger seat over the back wheel | taxi bike with a cushion on the rear rack
Football | white | Signed with a marker pen | autographed soccer ball
Racket | yellow | Tennis, Wilson, in a cover | my tennis racquet in its sleeve
Yoga mat | purple | Rolled, with a carrying strap | violet exercise pad for pilates
Guitar | brown | Acoustic, in a soft case, one string missing | wooden six-string instrument in a gig bag
Drum | brown | Small, cowhide | traditional percussion instrument of animal skin
Teddy bear | brown | One eye is missing | my daughter's one-eyed stuffed animal
Doll | pink | Braided hair, wearing a dress | girl's toy baby with plaits
Toy car | red | Fire engine with a ladder | boy's little firetruck
Baby carrier | grey | With buckles and a hood | sling for wearing an infant
Pushchair | black | Folding, with a rain cover | collapsible baby stroller
Feeding bottle | clear | With a teat and a blue lid | baby's milk bottle
Flask | silver | Steel, dented, with tea in it | metal thermos for hot drinks
Water bottle | green | Plastic, with a straw | reusable drinking bottle with a sipper
Lunch box | blue | Three stacked tins | tiered food container
Basket | beige | Agaseke with a pointed lid and zigzags | traditional woven peace basket
Jerrycan | yellow | Twenty litres, name painted on it | big plastic water container
Toolbox | red | Spanners and screwdrivers | mechanic's kit with wrenches
Tape measure | yellow | Five metres, retractable | builder's measuring tool
Torch | black | Rechargeable, with a solar panel | sun-powered flashlight
Stethoscope | black | Littmann, with a name tag | doctor's instrument for listening to the heart
Make-up bag | pink | Lipstick, powder and a mirror | cosmetics pouch
Shaver | black | Electric, in a travel case | beard trimmer
Wig | black | Long and curly, in a net | ladies' hairpiece with curls
Binoculars | green | In a case with a bird guide | field glasses for birdwatching
Neck pillow | grey | Memory foam, U-shaped | travel cushion for sleeping on the plane`;

export interface Item {
  title: string;
  colour: string;
  comment: string;
}

export const PARAPHRASES: (Item & { words: string })[] = TABLE.trim()
  .split('\n')
  .map((row) => {
    const [title = '', colour = '', comment = '', words = ''] = row.split(' | ');
    return { title, colour, comment, words };
  });
