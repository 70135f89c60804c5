- role: routine
  kind: {en: private ledger, es: libro particular}
  date: 1535-03-30
  days: 100
  register: wages
  title: {en: "Private book of a dealer in seamen's claims", es: "Libro secreto de un tratante en créditos de marineros"}
  summary:
    en: A moneylender explains to his son how he values the unpaid accounts that he buys.
    es: Un prestamista explica a su hijo cómo tasa las cuentas sin pagar que compra.
  text:
    en: |
      For my son Baltasar, to be read when he has got over wanting to be a poet. You have told me at table, before your mother, that it is a wicked thing to buy a poor sailor's wages for half of what they are worth. I did not answer then because my mouth was full. I answer now that nobody knows what they are worth, that this is the whole of the business, and that the sailor, who has been round the world and is not a fool, comes up my stairs of his own accord because he would rather have a real in his hand in January than two in the treasurer's mind.

      Consider what it is that I buy. It is a paper saying that the Crown owes a man something, not yet computed, less other things, not yet discovered, payable when certain persons agree who have never agreed. The Crown may pay this year or in the next reign. It may pay in silver, or in a charge on the silk duty of a town that has no silk. And I cannot distrain upon it or have it put in prison. If you will find me any other debtor of whom all this is true and to whom you would lend at par, I will have you shut up by the physicians.

      The art is to know more than the seller about what is in his account. For this I have a friend in the pay office, who has a large family, and who lets me see each week what has been ruled. I copy it here, the living and the dead together, whether I hold the claim or not, since one learns from all of them which way the wind is setting upstairs.

      {register}

      From such a list you may draw rules. A deduction is never reversed, and an allowance often is. What is refused may be left out of your thoughts. What is held over is where the money is made, for the owner has lost heart and will take a fifth, and yet three in four of these come right in the end if somebody will go to the expense of a letter to a parish priest. Do not touch anything with two wives in it. Do not touch a man who was in the rising, however cheap; and never buy from one who is drunk, not from delicacy, but because it can be set aside.

      Next, as to manner. Have a fire, and a chair with arms. Let him tell you about the voyage, which he will do sooner or later, and do not look at the glass. Name your figure once, and if he goes away, let him, and when he comes back do not lower it, as others do; it is remembered, and he will send his friends. Count the money out slowly, in small coin, on a bare table. I have been called a leech by people who would not have lent these men the price of an onion, and who cheered them on the mole until they were hoarse, that being free.

      You will find at the back some entries marked with a small circle, which do not add up, and I had better explain them before you conclude that I was failing. They are cases in which I made an error of judgment. There was a boy with no toes who wanted to sell the whole of three years in order to buy his mother a bed, and I somehow wrote it as a loan, without a date. There was a woman who brought her husband's paper wrapped in his shirt. There are nine or ten. Every business has its leakage, and I would ask you not to mention them on the exchange, where I have a position to keep up.

      I had the pilot himself here in February, the week before his sentence, when his goods were under embargo. He did not want to sell anything. He had a list of those of his people who had been to me, and he asked what I would take to let them have their papers back, and offered me his pension as security. I had to tell him what I thought of his pension. He took it very well, and said that he had suspected as much; and we had some wine, and he showed me with the nutshells how the strait goes. I have dealt with grandees who made me feel less like a tradesman.

      It is now said that they will pay in May. If so I shall clear about forty in the hundred, and be thought a monster; and if they do not, I shall lose my house, and be thought to have had it coming. In neither event will anyone reflect that for a whole winter the only person in this kingdom who would give ready money for having sailed round it and everything else was your father. You may put that into a sonnet if you can make it scan. Meanwhile keep this book locked up, and when you go out, wear the grey cloak and not the good one.
    es: |
      Para mi hijo Baltasar, que lo leerá cuando se le pase lo de querer ser poeta. Me has dicho en la mesa, delante de tu madre, que es maldad comprarle a un pobre marinero el sueldo por la mitad de lo que vale. No te contesté porque tenía la boca llena. Te contesto ahora que nadie sabe lo que vale, que en eso está todo el negocio, y que el marinero, que ha rodeado el mundo y no es tonto, sube mi escalera por su gusto, porque más quiere un real en la mano en enero que dos en el pensamiento del tesorero.

      Considera qué es lo que compro. Es un papel que dice que la Corona debe a uno algo, aún no calculado, menos otras cosas, aún no descubiertas, a pagar cuando se concierten ciertas personas que jamás se han concertado. La Corona puede pagar este año o en el reinado que viene. Puede pagar en plata, o en un juro sobre la seda de un pueblo que no tiene seda. Y no puedo embargarla ni hacerla prender. Si me hallas otro deudor de quien sea verdad todo esto y a quien tú prestarías a la par, te haré encerrar por los médicos.

      El arte está en saber más que el vendedor de lo que hay en su cuenta. Para eso tengo un amigo en la oficina de la paga, cargado de hijos, que me deja ver cada semana lo que se ha proveído. Lo copio aquí, vivos y muertos juntos, tenga yo el crédito o no, porque de todos se aprende por dónde sopla el viento en el piso de arriba.

      {register}

      De una lista así puedes sacar reglas. Un descuento no se revoca nunca, y un abono muchas veces. De lo denegado puedes olvidarte. En lo suspenso es donde se gana, porque el dueño se ha desanimado y tomará el quinto, y sin embargo tres de cada cuatro acaban saliendo si alguien hace el gasto de una carta a un cura. No toques nada en que haya dos esposas. No toques a quien anduvo en el alzamiento, por barato que esté; y no compres nunca a un borracho, no por delicadeza, sino porque se puede anular.

      Ahora, los modales. Ten lumbre y una silla de brazos. Déjale contar el viaje, que tarde o temprano lo hará, y no mires el reloj de arena. Di tu cifra una sola vez, y si se va, que se vaya, y cuando vuelva no se la bajes, como hacen otros; eso se recuerda, y te mandará a sus amigos. Cuenta el dinero despacio, en menudo, sobre mesa desnuda. A mí me han llamado sanguijuela personas que no habrían prestado a estos hombres para una cebolla, y que los vitorearon en el muelle hasta enronquecer, porque eso era de balde.

      Hallarás al final unos asientos señalados con un redondelito, que no cuadran, y más vale que te los explique antes de que concluyas que chocheaba. Son casos en que erré el juicio. Hubo un muchacho sin dedos en los pies que quería vender los tres años enteros para comprarle una cama a su madre, y no sé cómo lo escribí como préstamo, y sin plazo. Hubo una mujer que traía el papel del marido envuelto en la camisa de él. Son nueve o diez. Todo trato tiene sus mermas, y te ruego que no los mientes en la lonja, donde tengo una reputación que sostener.

      Al propio piloto lo tuve aquí en febrero, la semana antes de su sentencia, cuando tenía los bienes embargados. No venía a vender nada. Traía una lista de los suyos que habían acudido a mí, y me preguntó cuánto quería por devolverles los papeles, y me ofreció en prenda su pensión. Tuve que decirle lo que pienso de su pensión. Lo llevó muy bien, y dijo que ya se lo barruntaba; y tomamos un vino, y me enseñó con cáscaras de nuez por dónde va el estrecho. He tratado con grandes que me hicieron sentir menos tendero.

      Ahora dicen que pagarán en mayo. Si es así ganaré un cuarenta por ciento, y me tendrán por un monstruo; y si no, perderé la casa, y dirán que me estaba bien empleado. En ninguno de los dos casos reparará nadie en que, durante todo un invierno, la única persona de este reino que daba dinero contante por haberle dado la vuelta al mundo era tu padre. Puedes ponerlo en un soneto, si te salen las sílabas. Entretanto ten este libro bajo llave, y cuando salgas ponte la capa parda y no la buena.

- role: routine
  kind: {en: petition, es: petición}
  date: 1535-10-15
  days: 110
  register: wages
  title: {en: "A seaman turned muleteer asks for his account to be reopened", es: "Un marinero metido a arriero pide que se revise su cuenta"}
  summary:
    en: A former topman disputes a deduction and tells how he has fared inland.
    es: Un antiguo gaviero discute un descuento y cuenta cómo le va tierra adentro.
  text:
    en: |
      Very magnificent sirs, Antón de Ledesma, formerly seaman in the Trinidad Menor and now of no vessel, thank God, kisses your hands and says that he was paid in May with the others and made his mark, and that he did not then dispute the account because there were people waiting and the sun was in his eyes. He has since had it read to him several times by the schoolmaster of the place where he lives. He finds that he has been charged with one boathook, lost through negligence in the strait, and he says that it was not negligence, and he wants it taken off.

      The facts are these. He was bowman of the boat, and they were working along under the ice when a piece came down and filled her, and a grommet named Martinico went over the side. The petitioner reached him with the boathook and got it through his jacket. He held him so for what the coxswain afterwards said was a quarter of an hour, the current setting under the ice and the others bailing. Then his hands, which he could not feel, opened. He did not tell them to. He has gone over it a great many times and he is nearly sure that he did not tell them to.

      He is told that the office does not reopen an account once signed. He has therefore been at the cost of getting from an attorney's clerk the following note of items that have been looked at again since midsummer, in the accounts of other men, some of them for smaller things than his. He does not grudge any of them. He only shows that it can be done.

      {register}

      It is not the money, which is sixty-eight maravedís, and he has already spent more than that on this paper. He is willing to pay for the boathook. He will pay for two, if the King is short. What he asks is that the word negligence be struck out and some other put, such as cold, or that it be left blank; because he understands that these books are kept for ever in a castle, and that anybody who looks there in a hundred years will find nothing else about that day, and will think that he was not attending.

      As to his present condition, which he is told that a petition ought to state, he lives at Villaseca, which he chose by walking away from the coast until he came to where they did not know what a sardine was. He bought two mules with his pay and carries charcoal. He has called them Larboard and Starboard, and is thought to be a foreigner. He has good health, except for the teeth and the fingers, and is to be married after the vintage to a widow with a walnut tree, who does not mind his getting up in the night to look at the sky and has stopped asking what he sees.

      He does not speak of the voyage there. He did once, at first, in the smithy, and said that he had gone out one way and come home the other, and they were kind about it and afterwards he saw the smith touch his forehead. There is an old soldier in the village who has been to Italy, and he is the traveller, and the petitioner listens with the rest. He finds that he likes it. Sometimes when the wind gets into the barley on the long slope he has to stop the mules and sit down with his back to it, but that is only in May and June.

      He went in the summer to see the boy's mother, who lives two days from him, meaning to tell her how it was. She gave him dinner and showed him a little chair. She had been told by the chaplain that it was instantaneous, and she said that this had been her great comfort, and asked whether he had been near; and he said, fairly near. So he could not tell it there. He has told it to a priest, who said that there was no matter for absolution, and gave him none. It has come to him since that your worships are the only people who have ever said that it was his fault, and so you are the only ones who can say that it was not.

      He offers as witness the coxswain, if living, who was last heard of in the Canaries. He cannot come to San Telmo himself, because of the mules and because he would rather not, but the carrier passes every second Friday and anything given to him will arrive. It need not be a long letter. If the word cannot be scraped out without spoiling the page, he would be content with a line drawn through it, so long as it is a thick one; and he would like to be told when it has been done, and about what time of day. In which he will receive mercy and justice.
    es: |
      Muy magníficos señores: Antón de Ledesma, marinero que fue de la Trinidad Menor y ahora de ninguna nao, a Dios gracias, besa sus manos y dice que cobró en mayo con los demás e hizo su señal, y que no discutió entonces la cuenta porque había gente esperando y le daba el sol en los ojos. Después se la ha hecho leer varias veces al maestro del lugar donde vive. Halla que se le carga un bichero, perdido por negligencia en el estrecho, y dice que no fue negligencia, y quiere que se le quite.

      Los hechos son estos. Iba de proel en el batel, y andaban arrimados al hielo cuando se vino abajo un pedazo y lo anegó, y un grumete llamado Martinico se fue al agua. El suplicante lo alcanzó con el bichero y se lo prendió en el sayo. Así lo tuvo lo que el patrón dijo luego que fue un cuarto de hora, tirando la corriente hacia debajo del hielo y achicando los otros. Después las manos, que no se las sentía, se le abrieron. Él no se lo mandó. Lo ha repasado muchísimas veces y está casi seguro de que no se lo mandó.

      Le dicen que la oficina no vuelve sobre cuenta firmada. Por eso ha hecho el gasto de sacar del pasante de un procurador la siguiente nota de partidas que se han vuelto a mirar desde San Juan en cuentas de otros, algunas por cosas menores que la suya. A ninguno se lo envidia. Solo muestra que se puede hacer.

      {register}

      No es por el dinero, que son sesenta y ocho maravedís, y ya lleva gastado más en este papel. Está dispuesto a pagar el bichero. Pagará dos, si el Rey anda apurado. Lo que pide es que se teste la palabra negligencia y se ponga otra, como frío, o que se deje en blanco; porque tiene entendido que estos libros se guardan para siempre en un castillo, y que quien mire allí dentro de cien años no hallará otra cosa de aquel día, y pensará que él no estaba atento.

      En cuanto a su estado presente, que le dicen que debe constar en una petición, vive en Villaseca, lugar que escogió andando de espaldas a la costa hasta llegar adonde no sabían qué es una sardina. Compró dos mulas con la paga y acarrea carbón. Les ha puesto Babor y Estribor, y lo tienen por extranjero. Goza de salud, quitando los dientes y los dedos, y ha de casarse pasada la vendimia con una viuda que tiene un nogal, a la que no le importa que se levante de noche a mirar el cielo y que ya ha dejado de preguntarle qué ve.

      Allí no habla del viaje. Lo hizo una vez, al principio, en la fragua, y dijo que había salido por un lado y vuelto por el otro, y estuvieron muy amables, y luego vio al herrero tocarse la frente. Hay en el pueblo un soldado viejo que estuvo en Italia, y ese es el viajero, y el suplicante lo escucha con los demás. Halla que le gusta. A veces, cuando se mete el viento en la cebada de la cuesta larga, tiene que parar las mulas y sentarse de espaldas, pero eso es solo en mayo y junio.

      En verano fue a ver a la madre del muchacho, que vive a dos jornadas, con ánimo de contarle cómo fue. Ella le dio de comer y le enseñó una sillita. El capellán le había dicho que fue en un instante, y dijo que ese había sido su gran consuelo, y le preguntó si él estaba cerca; y él dijo que bastante cerca. De modo que allí no pudo contarlo. Se lo ha contado a un cura, que dijo que no había materia de absolución, y no se la dio. Después ha caído en que vuestras mercedes son los únicos que han dicho alguna vez que fue culpa suya, y por tanto los únicos que pueden decir que no lo fue.

      Ofrece por testigo al patrón, si vive, de quien lo último que se supo fue en Canarias. No puede ir él a San Telmo, por las mulas y porque prefiere no ir, pero el cosario pasa un viernes sí y otro no, y lo que se le dé llegará. No hace falta que la carta sea larga. Si la palabra no se puede raer sin estropear la plana, se contentaría con una raya por encima, con tal que sea gruesa; y querría que le avisaran cuando esté hecho, y a qué hora fue, poco más o menos. En lo cual recibirá merced y justicia.

- role: routine
  kind: {en: archivist's note, es: nota del archivero}
  date: 1536-11-24
  days: 60
  register: papers
  title: {en: "Receipt of the last bundles into the archive", es: "Entrada de los últimos legajos en el archivo"}
  summary:
    en: The keeper of records shelves what remains of the voyage and leaves directions for readers.
    es: El archivero coloca lo que queda del viaje y deja advertencias para quien lo lea.
  text:
    en: |
      The suits being ended, or at least having stopped moving, the papers of the late fleet of Gaspar de Valdeolmos have been ordered into my keeping, and I, Jerónimo de Ayala, have spent the autumn getting them back from the people who had them. This is always the longest part. Judges take things home. Attorneys lend them to other attorneys, and a cosmographer will sooner part with a tooth. One bundle was found under the short leg of the treasurer's table and another had got as far as a grocer's, where I recovered it a leaf at a time by buying cheese.

      They are to occupy the third press in the north room, from the floor to about the height of my shoulder. I had expected more. It is a thing that I have often noticed, that a quarrel about a wall will fill two presses, because both parties are at home and have leisure, whereas those who are doing anything remarkable are generally too wet to write. Nine tenths of what I have concerns the getting ready and the settling up. For the crossing of the greatest sea in the world there are some few gatherings, in a hand that grows larger and larger.

      The pieces that came in during the last two months are listed here, with the person who brought each to my door. I have given every one a receipt, and have not asked how he came by it, having found that this is the way to get the next. They are in no order as yet but that of their arrival.

      {register}

      As to their preservation, those that have been at sea must be kept apart from the others, for they never altogether dry, and on the day before rain they grow limp and can be used to foretell it. They have salt in them, which the mice like, and clove, which the moth does not, so that on the whole it is even. I have had them interleaved with clean rag paper and tied with tape, not cord. The letter on palm leaf is in a box by itself. Nobody now in the kingdom can read it, the interpreter having gone away, and I have only his word for which side is the top.

      I have thought a good deal about the arrangement. By date would be simplest, but then a reader who cares only for the money must wade through all the weather. I have therefore made ten heaps, according to subject, and written at the head of each paper a line to say what is in it. I am conscious that this is a falsification. It did not happen to them in ten heaps; the hunger and the quarrel and the leak were all the same afternoon. I have put at the foot of each piece a reference to one or two others, as one might leave doors ajar in a house.

      I warn whoever comes after me that not everything here is true. I have kept the tavern stories and the letters of people who knew somebody, along with the sworn accounts, since it is also a fact about the voyage that such things were believed; but I have marked them, and the mark should be looked for. They are commonly better written than the others and give rounder numbers. As a rule, prefer the man who was there to the man who was told, and the man who had to make it add up to either. Where two who were there disagree, I have let them lie side by side, as they did aboard.

      I warn him also that a great part is extremely dull. He will turn over leaf after leaf of beans and rope, and be tempted to skip, and I cannot honestly say that he will always be wrong. But the thing that he wants is seldom under the title that he would have given it. It will be half way down a page about something else, in one line, put in by a person who did not know that it mattered. I have known a scholar go away after a month declaring that there was nothing here, with his elbow marks on the very sheet. It is best to take notes, and to come back.

      So far I have had one reader. He came last week, an elderly man with a rolling walk, and would not give his name, though I knew it, and asked for the watch list of the flagship for a certain night in the strait. I brought it, and he looked at it for about an hour. It has only six names on it. Then he squared it with the edge of the table, and said that he had thought that was who it was, and that it was a good dry room, and he was glad they were somewhere dry. I have entered it as a consultation. The key of the press is on the nail behind the door.
    es: |
      Acabados los pleitos, o por lo menos quietos, se ha mandado poner a mi cargo los papeles de la armada que fue de Gaspar de Valdeolmos, y yo, Jerónimo de Ayala, he gastado el otoño en sacárselos a quienes los tenían. Esta es siempre la parte más larga. Los jueces se llevan las cosas a casa. Los procuradores se las prestan a otros procuradores, y un cosmógrafo suelta antes una muela. Un legajo apareció bajo la pata coja de la mesa del tesorero, y otro había llegado hasta una abacería, donde lo recobré hoja a hoja comprando queso.

      Ocuparán el tercer armario de la sala del norte, desde el suelo hasta la altura de mi hombro. Esperaba más. Tengo muy observado que un pleito por una pared llena dos armarios, porque ambas partes están en su casa y tienen vagar, mientras que los que hacen algo notable suelen estar demasiado mojados para escribir. Nueve décimas de lo que tengo tratan de los preparativos y de la liquidación. De la travesía del mayor mar del mundo hay unos pocos cuadernillos, de una letra que se va haciendo cada vez más grande.

      Las piezas que han entrado en los dos últimos meses van aquí, con la persona que trajo cada una a mi puerta. A todos he dado recibo, y a ninguno he preguntado cómo la hubo, pues tengo visto que así es como se consigue la siguiente. No llevan por ahora más orden que el de su llegada.

      {register}

      En cuanto a su conservación, las que han navegado deben tenerse aparte, porque nunca acaban de secarse, y la víspera de llover se ponen lacias y sirven para pronosticarlo. Tienen sal, que gusta a los ratones, y clavo, que no gusta a la polilla, conque váyase lo uno por lo otro. Las he hecho intercalar con papel limpio de trapo y atar con balduque, no con cordel. La carta en hoja de palma está sola en una caja. Nadie hay ya en el reino que sepa leerla, porque el intérprete se marchó, y de cuál es la parte de arriba no tengo más que su palabra.

      He pensado mucho en el orden. Por fechas sería lo más llano, pero entonces el lector a quien solo importe el dinero tendría que vadear todos los temporales. He hecho, pues, diez montones, por materias, y he escrito a la cabeza de cada papel un renglón que dice lo que contiene. Bien sé que es falsearlo. A ellos no les sucedió en diez montones; el hambre, la riña y la vía de agua fueron la misma tarde. Al pie de cada pieza he puesto remisión a una o dos más, como quien deja puertas entornadas en una casa.

      Advierto al que me suceda que no todo lo que hay aquí es verdad. He guardado los cuentos de taberna y las cartas de gente que conocía a alguien junto con las relaciones juradas, porque también es un hecho del viaje que tales cosas se creyeron; pero los he señalado, y conviene buscar la señal. Suelen estar mejor escritos que lo demás y dar números más redondos. Por regla, prefiérase el que estuvo al que lo oyó, y a los dos el que tuvo que hacer que cuadrase. Donde discrepan dos que estuvieron, los he dejado echados uno junto a otro, como iban a bordo.

      Le advierto también que gran parte es pesadísima. Pasará hoja tras hoja de habas y de jarcia, y le tentará saltar, y en conciencia no puedo decir que siempre hará mal. Pero lo que busca rara vez está bajo el título que él le habría puesto. Estará a media plana de otra cosa, en un renglón, metido por alguien que no sabía que importaba. He conocido a un erudito que se fue al cabo de un mes declarando que aquí no había nada, con la marca de sus codos en el pliego mismo. Lo mejor es tomar apuntes, y volver.

      Hasta hoy he tenido un lector. Vino la semana pasada, hombre mayor, de andar balanceado, y no quiso dar su nombre, aunque yo lo sabía, y pidió la lista de guardia de la capitana de cierta noche en el estrecho. Se la traje, y la estuvo mirando cosa de una hora. No tiene más que seis nombres. Luego la igualó con el canto de la mesa, y dijo que ya le parecía a él que eran esos, y que la sala era buena y seca, y que se alegraba de que estuviesen en sitio seco. Lo he asentado como consulta. La llave del armario está en el clavo de detrás de la puerta.
