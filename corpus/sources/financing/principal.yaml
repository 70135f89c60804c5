- role: principal
  kind: {en: letter, es: carta}
  date: 1530-05-04
  days: 45
  register: charges
  title: {en: "Letter of Leonor de Arrieta on the financing", es: "Carta de Leonor de Arrieta sobre la financiación"}
  summary:
    en: What Arrieta lent to the venture, and the interest that she was promised.
    es: Lo que Arrieta prestó a la empresa y el interés que se le prometió.
  facts:
    - en: Leonor de Arrieta lent the venture 1,900,000 maravedís against her own warehouses.
      es: Leonor de Arrieta prestó a la empresa 1.900.000 maravedís con sus almacenes como prenda.
    - en: Arrieta was promised interest of 22 per cent, payable only if a vessel came home.
      es: A Arrieta se le prometió un interés del 22 por ciento, pagadero solo si volvía alguna nao.
  text:
    en: |
      To my sister Mencía, in the convent of Santa Clara. You write that the portress has it from the egg woman that I have lost my wits, and you ask whether the community should pray for me by name or only in general. By name, please. But since you kept our father's books before you took the veil, and are the one person living who can tell me I am wrong without hoping to gain by it, I shall lay the whole business before you as I would before an auditor. Read it by a good window and do not let the abbess see the second sheet.

      Captain Valdeolmos came to the house in Lent, in a cloak that had been turned. I had expected to be told about mountains of gold, and had my refusal ready. Instead he asked for a dish of dried beans, laid them out on my table for islands, and showed me at which bean he expected the water to run out. When I asked what he did not know, he talked for an hour. In eleven years of widowhood I have been asked for money by bishops, and not one of them ever told me what he did not know. I sent him away and did not sleep.

      The deed was signed on Monday, and I give you the substance as the notary read it out, with my name in it like a stranger's. {fact1} They are the three on the Arenal, with the crane and the well. I had not so much coin lying idle, as nobody has, and so I have borrowed from my correspondents in order to lend, and it is they who hold the keys in law. The house we were born in is not touched, nor the rent that pays for your keep. You may see from my cashier's sheet what it costs merely to get ready to part with money.

      {register}

      You will ask what I am to have for it. {fact2} If none does, I have no claim on the King, the captain or anyone's heirs, and may go and sit on the beach. My confessor has examined the clause with two other theologians, who dined here for the purpose, and they find no usury in it, since I bear the peril of the sea. It is the first time I have been assured that I shall be saved because I am likely to be ruined. The treasurer wished to give me less and add a letter of thanks from the court. I said that I had a drawer full.

      I have made two conditions. The first is that a clerk of mine shall sit in the yard and see every plank paid for, with the right to ask foolish questions. The second is that no relation of any officer shall supply the biscuit. You remember what our father used to say, that fleets are not sunk by the sea but by brothers-in-law. Osorio took offence at this, and then took me aside to ask which of the officers I had in mind, and wrote down the names. I think that he and I shall deal very well together, provided we are never obliged to be friends.

      As to why, I hardly know what to tell you. I have discounted wool bills since Sancho died, and I could go on discounting them until they carry me out, and be a little richer every Christmas. From my window I see the river go down to the bar twice a day, and everything I have ever owned has come up it from places that other people found. I am fifty-one. I should like one entry in my books of which I cannot guess the other side. If that is vanity, you have more leisure than I to do penance for it, and I will pay for the candles.

      Our nephew has been to see me, in black, to speak of my health. He had brought a physician, who waited in the street. He wondered whether a woman alone did not sometimes find large affairs a burden, and whether I had been having headaches, and he looked round at the tapestries as one looks at a flock before shearing. I told him that I had never been better, and that since he took so warm an interest in the voyage I had asked the captain to keep him a berth. He has gone into the country. If he should call at your grille with a paper for you to sign, be deaf, as you so well know how to be.

      I send by the carrier the quince paste, the flannel, and the spectacles you asked for, which are the strongest that the man had. Tell me honestly if you find a hole in my reasoning, though it is too late to mend it. The hammers began on the slip at five this morning, and I, who have complained to the council of every noise in this parish, lay in bed and counted the strokes as though each were a coin of mine going in. Your sister, who kisses your hands, Leonor.
    es: |
      A mi hermana Mencía, en el convento de Santa Clara. Me escribes que la tornera sabe por la huevera que he perdido el juicio, y preguntas si la comunidad ha de rezar por mí con nombre o solo en general. Con nombre, por favor. Pero como llevaste los libros de nuestro padre antes de tomar el velo, y eres la única persona viva que puede decirme que yerro sin esperar ganancia, voy a exponerte el negocio entero como se lo expondría a un contador. Léelo junto a una buena ventana y no dejes que la abadesa vea el segundo pliego.

      El capitán Valdeolmos vino a casa por Cuaresma, con una capa vuelta del revés. Yo esperaba oír hablar de montes de oro y tenía preparada la negativa. Él, en cambio, pidió un plato de habas secas, las repartió por mi mesa a modo de islas y me enseñó en qué haba contaba con quedarse sin agua. Cuando le pregunté qué era lo que ignoraba, habló una hora. En once años de viudez me han pedido dinero hasta obispos, y ninguno me dijo jamás lo que no sabía. Lo despedí y no dormí.

      La escritura se firmó el lunes, y te doy la sustancia como la leyó el escribano, con mi nombre dentro como el de una extraña. {fact1} Son los tres del Arenal, con la grúa y el pozo. No tenía yo tanta moneda ociosa, ni la tiene nadie, de modo que he tomado prestado de mis corresponsales para prestar, y en derecho las llaves son de ellos. No se toca la casa en que nacimos ni la renta que paga tu sustento. Por la hoja de mi cajero verás lo que cuesta solo disponerse a soltar el dinero.

      {register}

      Preguntarás qué saco de ello. {fact2} Si no vuelve ninguna, nada puedo pedir al rey, al capitán ni a los herederos de nadie, y puedo ir a sentarme en la playa. Mi confesor ha examinado la cláusula con otros dos teólogos, que comieron aquí para el caso, y no hallan usura, pues corro con el peligro del mar. Es la primera vez que me aseguran que me salvaré porque es probable que me arruine. El tesorero quería darme menos y añadir una carta de gracias de la corte. Le dije que tengo un cajón lleno.

      He puesto dos condiciones. La primera, que un escribiente mío se siente en el astillero y vea pagar cada tabla, con derecho a hacer preguntas necias. La segunda, que ningún pariente de oficial provea el bizcocho. Recordarás lo que decía nuestro padre, que a las armadas no las hunde el mar, sino los cuñados. Osorio se ofendió, y luego me llevó aparte para preguntarme en qué oficiales pensaba, y apuntó los nombres. Creo que él y yo nos entenderemos muy bien, con tal de que nunca nos obliguen a ser amigos.

      En cuanto al porqué, apenas sé qué decirte. Descuento letras de lana desde que murió Sancho, y podría seguir descontándolas hasta que me saquen con los pies por delante, un poco más rica cada Navidad. Desde mi ventana veo bajar el río a la barra dos veces al día, y cuanto he poseído ha subido por él desde lugares que hallaron otros. Tengo cincuenta y un años. Quisiera en mis libros una partida cuya contraria no pueda adivinar. Si es vanidad, tú tienes más tiempo que yo para hacer la penitencia, y yo pagaré las velas.

      Ha venido a verme nuestro sobrino, vestido de negro, para hablarme de mi salud. Traía un médico, que se quedó esperando en la calle. Se preguntaba si a una mujer sola no le pesarán a veces los negocios grandes, y si no habría tenido yo jaquecas, y paseaba la vista por los tapices como quien mira el rebaño antes del esquileo. Le dije que nunca he estado mejor y que, pues tanto interés se tomaba por el viaje, había pedido al capitán que le guardase plaza a bordo. Se ha ido al campo. Si se presenta en tu locutorio con algún papel para que lo firmes, hazte la sorda, como tan bien sabes hacerlo.

      Te mando con el arriero el dulce de membrillo, la bayeta y los anteojos que pediste, que son los más fuertes que tenía el hombre. Dime con franqueza si hallas un agujero en mis razones, aunque sea tarde para zurcirlo. Los martillos empezaron en la grada a las cinco de la mañana, y yo, que me he quejado al concejo de todos los ruidos de esta parroquia, me quedé en la cama contando los golpes como si cada uno clavase una moneda mía. Tu hermana, que te besa las manos, Leonor.
- role: principal
  kind: {en: report, es: informe}
  date: 1530-06-20
  days: 90
  register: outlay
  title: {en: "Report of the royal treasurer on the Crown's part in the financing", es: "Informe del tesorero real sobre la parte de la Corona en la financiación"}
  summary:
    en: What the Crown drew from the salt rents, and the part of the cargo that the Crown reserved.
    es: Lo que la Corona sacó de las rentas de la sal y la parte de la carga que la Corona se reservó.
  facts:
    - en: The Crown put in 4,100,000 maravedís, drawn from the salt rents of Almarjal.
      es: La Corona puso 4.100.000 maravedís, sacados de las rentas de la sal de Almarjal.
    - en: The Crown reserved 18 per cent of the cargo before any partner was paid.
      es: La Corona se reservó el 18 por ciento de la carga antes de que cobrase socio alguno.
  text:
    en: |
      Most powerful lords of the Council: Fadrique Osorio, treasurer for the armament now fitting at San Telmo, renders account of the first quarter since the contract was signed. Your lordships directed me to be brief and to omit nothing. I have obeyed the second instruction. I begin with where the King's money was found, since I understand that three several secretaries claim the credit of finding it, and I was present and saw none of them. It was found by me, on a mule, in the course of nineteen days, at the fourth place I looked.

      My first warrant was drawn upon the silk duties, which proved to have been spent until the year after next. The second was upon a fine laid on a certain count, who has appealed. The third was upon the revenues of a vacant bishopric, and I arrived in time to see the new bishop ride in. There remained the salt pans, which nobody at court had remembered because they give no trouble. {fact1} The farmers of that rent pay it in four instalments, and the first reached me in April in forty-two sacks, every coin of it damp and some of them green.

      The money lies in a chest with three locks, in the lower room of the customs tower. I hold one key, the captain-general another, and the third is with the prior of the Dominicans, who goes to bed early. Nothing leaves it without a paper, and no paper is good without a witness who has seen the thing bought and put his hand on it. The tradesmen of this port think the rule an insult, and have raised their prices to console themselves. I subjoin a sample of the lesser payments, taken as they come, so that your lordships may judge of the rest.

      {register}

      I pass to what His Majesty is to receive. The private partners wished all to share alike, from the first sack, in proportion to what each had ventured. I represented that the King furnishes not only silver but the licence, the guns and the flag, and that without the flag they would be pirates. After two days the point was yielded in these terms. {fact2} It is to be taken in kind, on the quay, by an officer of mine, and from the middle of the hold, since I am told that the top is for show and the bottom is wet.

      Your lordships should know that the whole is estimated at eight million four hundred thousand, and that I have never known an estimate to shrink. Hemp has risen by a fifth since it became known that we need it. The shipwright Lezama, an honest man and therefore very expensive, rejects one timber in four, and stabs them with an awl before the seller's face. I have been urged to overrule him. I have not done so, having reflected that he means to sail in these vessels and that those who urge me do not.

      I must beg that no more gentlemen be sent to me with letters recommending them for a salary. I have at present seven, of whom one can swim and none can add. I beg also that the salt rents be not pledged to any other purpose until my last instalment is in, for I hear that the master of the royal hunt has been asking where Almarjal is. If that money is diverted, I shall have five hulls on the mud with no decks, and they will be visible from the road by which the foreign ambassadors travel.

      There is a further difficulty, which is the town. The council of San Telmo maintains that everything brought through its gates owes the municipal duty, though it be the King's own timber going to the King's own slip, and last month its bailiff arrested a mast. It lay for six days across the principal street with a seal on it, and the procession of Corpus Christi had to be lifted over. I ask for an order, in the plainest words that the chancery possesses, declaring the armament exempt; and I ask that it be sent in duplicate, because the aldermen have a way of kissing such papers, placing them on their heads and losing them.

      For myself I ask nothing except the hire of the mule, which I have now asked for twice. The widow Arrieta has placed a clerk at my elbow who copies all that I write, and I find, to my annoyance, that my books are the better for it. I shall report again at Michaelmas. Our Lord keep the very powerful persons of your lordships, and increase your estates, and move you to answer this. From the customs tower of San Telmo, with the window shut on account of the pitch.
    es: |
      Muy poderosos señores del Consejo: Fadrique Osorio, tesorero de la armada que se apresta en San Telmo, da cuenta del primer trimestre desde que se firmó la capitulación. Vuestras señorías me mandaron ser breve y no omitir nada. He obedecido lo segundo. Empiezo por dónde se halló el dinero del rey, pues entiendo que tres secretarios distintos se atribuyen el hallazgo, y yo estaba presente y no vi a ninguno. Lo hallé yo, sobre una mula, en el curso de diecinueve días, en el cuarto lugar donde miré.

      Mi primera libranza iba sobre los derechos de la seda, que resultaron gastados hasta dentro de dos años. La segunda, sobre la multa de cierto conde, que ha apelado. La tercera, sobre los frutos de un obispado vacante, y llegué a tiempo de ver entrar al obispo nuevo. Quedaban las salinas, de las que nadie se acordaba en la corte porque no dan disgustos. {fact1} Los arrendadores pagan en cuatro plazos, y el primero me llegó en abril en cuarenta y dos sacos, húmedas todas las monedas y verdes algunas.

      El dinero está en un arca de tres llaves, en la sala baja de la torre de la aduana. Una llave tengo yo, otra el capitán general y la tercera el prior de los dominicos, que se acuesta temprano. Nada sale sin papel, y ningún papel vale sin un testigo que haya visto la cosa comprada y le haya puesto la mano encima. Los oficiales de este puerto tienen la regla por afrenta y han subido los precios para consolarse. Añado una muestra de los pagos menores, tomados como vienen, para que vuestras señorías juzguen de los demás.

      {register}

      Paso a lo que ha de recibir Su Majestad. Los socios particulares querían que todos partiesen por igual, desde el primer saco, a proporción de lo aventurado. Hice presente que el rey no pone solo plata, sino la licencia, la artillería y la bandera, y que sin la bandera serían piratas. A los dos días se cedió en estos términos. {fact2} Se tomará en especie, en el muelle, por un oficial mío y del medio de la bodega, pues me dicen que lo de arriba es para lucir y lo de abajo viene mojado.

      Sepan vuestras señorías que el total se estima en ocho millones cuatrocientos mil, y que nunca he visto menguar una estimación. El cáñamo ha subido un quinto desde que se supo que lo necesitamos. El maestro Lezama, hombre honrado y por tanto carísimo, desecha un madero de cada cuatro y los pincha con una lezna en la cara del vendedor. Me instan a que lo desautorice. No lo he hecho, considerando que él piensa navegar en estas naos y quienes me instan no.

      Suplico que no se me envíen más hidalgos con cartas que los recomiendan para un sueldo. Tengo ya siete, de los cuales uno sabe nadar y ninguno sumar. Suplico también que las rentas de la sal no se empeñen para otro fin hasta que entre mi último plazo, porque oigo que el montero mayor anda preguntando dónde cae Almarjal. Si ese dinero se distrae, tendré cinco cascos sin cubierta sobre el fango, y se verán desde el camino por donde pasan los embajadores extranjeros.

      Hay otra dificultad, que es la villa. El concejo de San Telmo sostiene que cuanto entra por sus puertas debe el arbitrio municipal, aunque sea madera del rey camino de la grada del rey, y el mes pasado su alguacil prendió un mástil. Estuvo seis días atravesado en la calle mayor con un sello encima, y hubo que pasar en volandas la procesión del Corpus. Pido una cédula, en las palabras más llanas que posea la cancillería, que declare exenta a la armada; y pido que venga por duplicado, porque los regidores tienen costumbre de besar tales papeles, ponerlos sobre su cabeza y perderlos.

      Para mí no pido sino el alquiler de la mula, que llevo pedido dos veces. La viuda Arrieta me ha puesto al codo un escribiente que copia cuanto escribo, y hallo, con fastidio, que mis libros han mejorado. Volveré a informar por San Miguel. Nuestro Señor guarde las muy poderosas personas de vuestras señorías, acreciente sus estados y las mueva a contestar. De la torre de la aduana de San Telmo, con la ventana cerrada por causa de la brea.
- role: principal
  kind: {en: letter, es: carta}
  date: 1530-10-12
  days: 80
  register: charges
  title: {en: "Anton Welzer to his principals on their stake in the financing", es: "Anton Welzer a sus principales sobre su parte en la financiación"}
  summary:
    en: The bills of exchange that Welzer advanced, and the first choice of cloves that Welzer obtained.
    es: Las letras de cambio que adelantó Welzer y la preferencia sobre el clavo que Welzer obtuvo.
  facts:
    - en: Anton Welzer advanced 1,500,000 maravedís in bills of exchange on the fair of Valmediano.
      es: Anton Welzer adelantó 1.500.000 maravedís en letras de cambio sobre la feria de Valmediano.
    - en: Welzer obtained first choice of 120 quintals of cloves at the quayside price.
      es: Welzer obtuvo preferencia para comprar 120 quintales de clavo al precio del muelle.
  text:
    en: |
      Honourable and prudent sirs, my willing service first. Yours of August reached me with the seal lifted and put back upside down, so that we may assume that the governor of the frontier now shares your opinion of copper. I answer by a safer hand. You instructed me to observe the spice venture, to be civil to it, and to commit the house only if I should find that others of good judgment had gone in before us. I have found one such person. She is a widow, and I would not care to meet her across a table more than once a year.

      I therefore signed on the feast of Saint Matthew, and the entry for your great book is as follows. {fact1} They fall due in three parts, so that the last is not payable until the hulls are afloat and I have walked about in them. No coin need cross the mountains. We have wool money lying at that fair which I could not in any case have brought out of the kingdom without a licence, and it seemed to me better that it should go round the world than remain where the King's officers can see it.

      You will wish to know why the charges of this office are higher than in the last quarter. Nothing is done here in writing that has not first been done at dinner, and nothing is done at dinner before the fruit. A paper that at home would pass through two hands passes here through nine, each of them slightly cupped. I have paid no bribes, as you forbade it, but I have been unusually ready to believe that things needed copying. The account is below, and I have kept the vouchers on a string in the order of their dates.

      {register}

      Now for the advantage. I did not contend about the rate, which the widow had already fixed for herself and would not have suffered me to exceed. I let them think me slow, and late on the last evening asked as a small favour for something that I said would please my masters' wives. {fact2} You will perceive what they did not. On the day a fleet unloads, spice is cheaper on that quay than anywhere in Christendom, and six weeks later, in our own market, with the winter sausage making at hand, it is whatever we choose to say.

      Of the risk I speak plainly. I have questioned the chief pilot, Urdaneja, who answers in words of one syllable and does not drink. He believes that there is a strait. He does not claim to have seen it, or to have met anybody who has, but he showed me how the coast trends and how the currents run, and said that so much water must be going somewhere. I put the chance that all five vessels return at nothing, and the chance that one does at somewhat better than even. One, if full, would see us whole.

      I am less easy about the captains. Valdeolmos is grave, poor and obstinate, which is suitable. But they have named to the Garza a gentleman called Salcedo, who is better born than his commander and has mentioned it to me twice, although I am a foreigner and a tradesman and it can give him little satisfaction. In our house we would not put two such men in one branch office, with a street door to go out by. Here they propose to shut them up together for three years on a diet of salt fish.

      One small matter may be turned to profit at once. The fleet will need a great quantity of hawk bells, brass basins and cheap knives, and these are all made within a day's walk of your own door. I have let the factor see a sample, as if by accident. If you will send them down by the first hulk in the spring, a fair part of what we have lent will come back to us before the anchors are up, and we shall still be owed the whole.

      The bearer is to have a dinner and nothing more, whatever he may tell you was agreed.

      Please to write the sum down in the secret book at half its value, and to think of it as seldom as you can. I should be grateful for two pairs of felt slippers, since the floors here are of stone and the people deny that they have a winter. I have now been six years in this post, and respectfully recall that I was sent for eighteen months. Greet my mother, if she is living, and tell her that I have not married. Your obedient servant in all things, Anton Welzer, at San Telmo.
    es: |
      Honorables y prudentes señores, vaya por delante mi servicio. La suya de agosto me llegó con el sello levantado y vuelto a poner cabeza abajo, de modo que podemos suponer que el gobernador de la frontera comparte ya su opinión sobre el cobre. Contesto por mano más segura. Me ordenaron observar la empresa de la especiería, ser cortés con ella y comprometer a la casa solo si hallaba que otros de buen juicio habían entrado antes. He hallado a una persona así. Es viuda, y no quisiera tenerla al otro lado de una mesa más de una vez al año.

      Firmé, pues, el día de San Mateo, y el asiento para su libro mayor es el que sigue. {fact1} Vencen en tres partes, de suerte que la última no se paga hasta que los cascos floten y yo me haya paseado por ellos. No ha de cruzar moneda las montañas. Tenemos en esa feria dinero de lanas que de ningún modo habría podido sacar del reino sin licencia, y me pareció mejor que diese la vuelta al mundo que dejarlo donde puedan verlo los oficiales del rey.

      Querrán saber por qué los gastos de este despacho superan los del trimestre pasado. Aquí nada se hace por escrito que no se haya hecho antes comiendo, y nada se hace comiendo antes de la fruta. Un papel que en nuestra tierra pasaría por dos manos pasa aquí por nueve, todas un poco ahuecadas. No he pagado sobornos, puesto que lo prohibieron, pero he estado más dispuesto que de costumbre a creer que las cosas necesitaban copia. La cuenta va abajo, y guardo los justificantes ensartados por orden de fechas.

      {register}

      Vamos a la ventaja. No disputé el interés, que la viuda ya había fijado para sí y no me habría consentido superar. Dejé que me creyeran lerdo, y la última noche, ya tarde, pedí como pequeño favor algo que, según dije, agradaría a las esposas de mis amos. {fact2} Advertirán lo que ellos no advirtieron. El día en que descarga una armada, la especia vale en ese muelle menos que en toda la cristiandad, y seis semanas después, en nuestra plaza y con la matanza encima, vale lo que queramos decir.

      Del riesgo hablo con llaneza. He interrogado al piloto mayor, Urdaneja, que responde con monosílabos y no bebe. Cree que hay un estrecho. No pretende haberlo visto ni conocer a quien lo viera, pero me mostró cómo se inclina la costa y cómo corren las aguas, y dijo que tanta agua a alguna parte ha de ir. Estimo en nada la probabilidad de que vuelvan las cinco naos, y en algo más de la mitad la de que vuelva una. Con una, si viene llena, quedaríamos en paz.

      Menos tranquilo estoy con los capitanes. Valdeolmos es grave, pobre y terco, lo cual conviene. Pero han nombrado para la Garza a un caballero llamado Salcedo, que es de mejor cuna que su general y me lo ha dicho dos veces, aunque soy extranjero y mercader y poco gusto puede sacar de ello. En nuestra casa no pondríamos a dos hombres así en una misma sucursal, con puerta a la calle por donde irse. Aquí se proponen encerrarlos juntos tres años a dieta de pescado salado.

      Una menudencia puede aprovecharse desde ahora. La armada necesitará gran cantidad de cascabeles, bacías de latón y cuchillos baratos, y todo ello se fabrica a una jornada de su propia puerta. He dejado que el factor viese una muestra, como por descuido. Si los envían en la primera urca de la primavera, buena parte de lo prestado volverá a nosotros antes de levar anclas, y nos lo seguirán debiendo entero.

      Al portador se le dará una comida y nada más, diga él lo que diga que se convino.

      Sírvanse asentar la suma en el libro secreto por la mitad de su valor y pensar en ella lo menos posible. Agradecería dos pares de zapatillas de fieltro, porque aquí los suelos son de piedra y la gente niega que tenga invierno. Llevo seis años en este puesto, y recuerdo con respeto que me enviaron por dieciocho meses. Saluden a mi madre, si vive, y díganle que no me he casado. Su obediente servidor en todo, Anton Welzer, en San Telmo.
- role: principal
  kind: {en: certificate, es: certificación}
  date: 1531-05-30
  days: 50
  register: subscribers
  title: {en: "Certificate of the town's subscription to the financing", es: "Certificación de lo suscrito por la villa para la financiación"}
  summary:
    en: How many townspeople subscribed at San Telmo, and the smallest share, bought by a laundress.
    es: Cuántos vecinos suscribieron en San Telmo, y la participación más pequeña, comprada por una lavandera.
  facts:
    - en: In all, 214 townspeople of San Telmo subscribed 900,000 maravedís between them.
      es: En total, 214 vecinos de San Telmo suscribieron entre todos 900.000 maravedís.
    - en: The smallest share, 750 maravedís, was bought by the laundress Marina Tello.
      es: La participación más pequeña, de 750 maravedís, la compró la lavandera Marina Tello.
  text:
    en: |
      I, Tomás Illescas, notary appointed to the fleet, certify to all who shall see this that today, at the ringing of vespers, I closed the book of the common subscription, which has lain open since last summer on a table in the porch of the parish church. I ruled off the last page, cancelled the blank part with three strokes, and refused the money of a man who came running across the square while the bell was still moving. He has said that he will go to law. I record it so that he may not have the trouble of proving that he ran.

      The book was opened because, when the King and the two banks had given what they would, there was still a gap, and no great person could be found to stand in it. It was the widow Arrieta who said that there was more silver under the mattresses of this town than in her vault. The treasurer thought it beneath the dignity of the Crown to go into partnership with tripe sellers. He was asked to name another course, and after a silence asked only that the table should be put somewhere out of the rain.

      I have cast the columns three times, twice forward and once backward, and the sacristan has cast them after me. {fact1} That is the sum that was wanting, to the coin, the last comer having been cut down to fit. Every one of them has had it explained, in words that he repeated back to me, that this is not a loan; that if the vessels are lost the money is lost; and that he may not come and ask for it in a bad winter. The entries of the closing weeks are these, which I copy from the book.

      {register}

      One entry from an earlier page I mention apart, because it was disputed. The partners had meant to take nothing under eight hundred, to save ink. A woman came in February with her money knotted in a wet cloth, and when it was counted it fell short. She asked how much of a vessel it would buy. I said, to be rid of her, about a yard of rope. She said that she had seen what happens when a yard of rope is missing. The captain-general, who was passing, ordered me to write. {fact2} She has since been twice to the yard to look over the rigging.

      The rights of the subscribers are these. Each shall have of the gain in proportion to his stake, after the King's part and the charges. A share may be sold, given or bequeathed, provided that the change is noted in the margin by a notary. It may not be seized for a tavern debt. The subscribers shall choose two deputies to hear the accounts read, but shall have no voice in the navigation, and I am particularly directed to say that the captain-general cannot receive any more advice about it, whether by word of mouth or under his door.

      Each has been given a receipt cut from the book with a wavy line, so that the two edges may be matched when the day comes. I have warned them against keeping it in the thatch, in the flour bin or next to the skin. As I am myself to sail, and cannot answer for being here to know their faces, I have added to the stubs such marks as may help my successor, as a squint, a burn or a missing thumb. I ask pardon of any who may one day read what I have put.

      I certify also that certain offers were declined as not being money. These were a sow in farrow, a set of bagpipes, the half of a mill that is the subject of a lawsuit, and a tooth said to be of Saint Christopher, which from its size may well be so. A blind man offered to pray for the fleet daily in return for a share, and when this was refused gave notice that he would pray in any case, but would not say what for. The partners have thought it prudent to allow him something out of alms.

      The money was carried to the customs tower in a handcart, with the greater part of the subscribers walking behind it as at a funeral, though more cheerfully. The treasurer received it and gave me his discharge. Witnesses were the curate, the sacristan and the keeper of the public weights. And I, the said notary, was present at all of it, and have had a cold since November from sitting in that porch, and in testimony of the truth I make here my accustomed sign.
    es: |
      Yo, Tomás Illescas, escribano nombrado para la armada, certifico a cuantos la presente vieren que hoy, al toque de vísperas, cerré el libro de la suscripción común, abierto desde el verano pasado sobre una mesa en el pórtico de la parroquia. Tiré la raya en la última plana, inutilicé lo blanco con tres rasgos y rechacé el dinero de un hombre que cruzó la plaza corriendo cuando aún se movía la campana. Ha dicho que pondrá pleito. Lo hago constar para ahorrarle el trabajo de probar que corrió.

      El libro se abrió porque, cuando el rey y los dos bancos hubieron dado lo que quisieron, quedaba todavía un hueco, y no se halló persona principal que lo llenase. Fue la viuda Arrieta quien dijo que había más plata bajo los colchones de esta villa que en su sótano. Al tesorero le pareció indigno de la Corona hacer compañía con mondongueros. Se le pidió que señalase otro camino, y tras un silencio solo pidió que la mesa se pusiera donde no lloviese.

      He sumado las columnas tres veces, dos hacia abajo y una hacia arriba, y el sacristán las ha sumado después. {fact1} Es justo lo que faltaba, pues al último en llegar se le recortó para que cupiese. A todos se les ha explicado, con palabras que me repitieron, que esto no es préstamo; que si las naos se pierden, se pierde el dinero; y que no podrán venir a pedirlo en un mal invierno. Los asientos de las últimas semanas son estos, que copio del libro.

      {register}

      Menciono aparte un asiento de una plana anterior, porque se discutió. Los socios no pensaban admitir nada por debajo de ochocientos, para ahorrar tinta. En febrero vino una mujer con su dinero anudado en un trapo mojado, y al contarlo no llegaba. Preguntó cuánta nao se compraba con aquello. Le dije, por quitármela de encima, que una vara de soga. Respondió que ella había visto lo que pasa cuando falta una vara de soga. El capitán general, que pasaba, me mandó escribir. {fact2} Desde entonces ha ido dos veces al astillero a revisar la jarcia.

      Los derechos de los partícipes son estos. Cada uno habrá de la ganancia a proporción de su puesta, sacadas la parte del rey y las costas. La participación puede venderse, donarse o legarse, con tal que un escribano lo anote al margen. No puede embargarse por deuda de taberna. Los partícipes elegirán dos diputados que oigan leer las cuentas, pero no tendrán voz en la navegación, y se me encarga decir muy en particular que el capitán general no puede recibir más consejos sobre ella, ni de palabra ni por debajo de la puerta.

      A cada cual se ha dado un resguardo cortado del libro en ondas, para casar los dos bordes cuando llegue el día. Les he advertido que no lo guarden en el techo de paja, en la artesa ni pegado a la piel. Como yo mismo he de embarcar y no respondo de estar aquí para conocerles la cara, he añadido en las matrices las señas que puedan servir a mi sucesor, como un ojo bizco, una quemadura o un pulgar de menos. Pido perdón a quienes lean algún día lo que he puesto.

      Certifico asimismo que se rehusaron ciertas ofertas por no ser dinero. Fueron una cerda preñada, una gaita, la mitad de un molino que anda en pleito y una muela que dicen de San Cristóbal, y que por el tamaño bien puede serlo. Un ciego se ofreció a rezar cada día por la armada a cambio de una participación, y al negársele avisó que rezaría de todos modos, pero no quiso decir para qué. Los socios han tenido por prudente señalarle algo de limosna.

      El dinero se llevó a la torre de la aduana en un carretón, con los más de los partícipes detrás como en un entierro, aunque más alegres. El tesorero lo recibió y me dio carta de pago. Fueron testigos el cura, el sacristán y el fiel de los pesos. Y yo, el dicho escribano, a todo fui presente, y arrastro un catarro desde noviembre por estar sentado en aquel pórtico, y en testimonio de verdad hago aquí mi signo acostumbrado.
- role: principal
  kind: {en: contract, es: contrato}
  date: 1531-07-22
  days: 70
  register: charges
  title: {en: "Policy of insurance made to protect the financing", es: "Póliza de seguro otorgada en resguardo de la financiación"}
  summary:
    en: The sum for which the underwriters insured the hulls, and the premium that the underwriters charged.
    es: La suma en que los aseguradores cubrieron los cascos y la prima que cobraron los aseguradores.
  facts:
    - en: The underwriters of the Lonja Vieja insured the five hulls for 1,200,000 maravedís.
      es: Los aseguradores de la Lonja Vieja cubrieron los cinco cascos por 1.200.000 maravedís.
    - en: The underwriters charged Osorio a premium of 16 per cent, paid before the fleet sailed.
      es: Los aseguradores cobraron a Osorio una prima del 16 por ciento, pagada antes de zarpar.
  text:
    en: |
      In the name of God and of a good voyage, amen. Let all know who see this policy that we, the merchants whose names are written at the foot, being met under the arches where we are accustomed to meet, and acting through Baltasar Quiñones, sworn broker, who holds the pen, take upon ourselves the peril of the vessels Esperanza, Trinidad Menor, Garza, Santa Olalla and Golondrina, now lying in the river. We do so freely, having been aboard them, and having heard all that our wives had to say. The risk begins when the first anchor leaves the ground.

      It is the custom to name in a policy the port to which the vessel is bound and the ports at which she may touch. The assured being unable to tell us either, we have agreed, after long debate, to write that she may go forward, backward, to the right hand and to the left, in seas known or unknown, and call wherever there proves to be land. {fact1} The cargo is not covered, nor the guns, which are the King's, nor the persons of the men, which are God's. Each of us answers for the line that he has signed and not for his neighbour's.

      We bear the hazard of sea, wind, fire, rocks and shoals; of friends and enemies; of arrest by any prince, Christian or otherwise; and of great fish. We do not bear the hazard of worm, rot or old age, these being no accident but the nature of wood. Nor do we pay for a vessel that her own people burn, break up or abandon for their convenience. The expense of bringing so many cautious men to one mind has been considerable, and by agreement it falls on the assured, as it stands in the broker's account here inserted.

      {register}

      For a passage to the northern wool ports we take five in the hundred, and for the islands seven. For this there was no precedent, and the eldest of us proposed that we should simply ask for half. The treasurer replied that at that price he would sooner spend the money on masses. The difference was argued through three mornings and closed as follows. {fact2} We acknowledge that we have it in our hands in good silver, and no part of it shall be given back, even though the fleet should think better of the matter at the bar and turn round.

      A loss shall be proved by the oath of three who saw it, or by a writing of the notary of the fleet. If there is no one to swear and nobody to write, then silence shall be proof; and whereas a year and a day without news is the usual term, in this case it shall be four years, in consideration of the size of the world. Having paid, we become owners of whatever may remain, wherever it lies, and may go and fetch it at our own cost. Talk heard in taverns, dreams and the sayings of holy women shall not be accounted news.

      The assured swear that they have not insured the same hulls elsewhere, and that they know of no defect which they have hidden with paint. We for our part swear that none of us has laid or will lay any wager upon the loss of the fleet, or pay any astrologer to inquire into it. If a difference arises it shall go before the prior and consuls of the merchants, who shall decide it in the manner of merchants, briefly, with the truth known and good faith kept, and no lawyer shall be let into the room on any pretext.

      If any vessel be in distress, her master may do whatever a good father would do for his own house, without waiting to consult us. He may cut away masts, slip cables, run her on a beach or throw the heavy goods into the sea, beginning with those of least value and not with those of the person he likes least. What he spends on saving her we shall bear in proportion, on his bare word, provided that it is written down within three days and that the sum is not a round one.

      Done at San Telmo on the day of the Magdalene. According to usage, one coin in each hundred of the broker's fee has been put in the box for the ransom of captives, and a lamp is to be kept burning at our charge before the image on the mole for as long as the risk shall run. The youngest of us asked who was to pay for the oil if it ran the whole four years, and was told to be quiet. May God bring them back in safety, for their sake and for ours.
    es: |
      En el nombre de Dios y del buen viaje, amén. Sepan cuantos esta póliza vieren que nosotros, los mercaderes que al pie firmamos, juntos bajo los arcos donde solemos juntarnos, y por medio de Baltasar Quiñones, corredor jurado, que lleva la pluma, tomamos sobre nosotros el peligro de las naos Esperanza, Trinidad Menor, Garza, Santa Olalla y Golondrina, surtas en el río. Lo hacemos libremente, después de haber subido a ellas y de haber oído cuanto tenían que decir nuestras mujeres. El riesgo empieza cuando la primera ancla deje el fondo.

      Es costumbre nombrar en la póliza el puerto de destino y los de escala. No pudiendo los asegurados decirnos ni lo uno ni lo otro, hemos convenido, tras largo debate, en escribir que podrán ir adelante, atrás, a diestra y a siniestra, por mares sabidos o por saber, y tocar dondequiera que resulte haber tierra. {fact1} No entra la carga, ni la artillería, que es del rey, ni las personas de los hombres, que son de Dios. Cada uno responde del renglón que firma y no del de su vecino.

      Corremos el riesgo de mar, viento, fuego, peñas y bajos; de amigos y enemigos; de embargo de cualquier príncipe, cristiano o no; y de peces grandes. No corremos el de broma, podredumbre ni vejez, que no son accidente, sino condición de la madera. Tampoco pagamos la nao que su propia gente queme, deshaga o abandone por conveniencia. El gasto de poner de acuerdo a tantos hombres cautos ha sido considerable, y por concierto recae en los asegurados, según consta en la cuenta del corredor que aquí se inserta.

      {register}

      Por un viaje a los puertos laneros del norte llevamos cinco por ciento, y por las islas siete. Para este no había precedente, y el más anciano propuso pedir sin más la mitad. El tesorero replicó que a ese precio prefería gastarlo en misas. La diferencia se porfió tres mañanas y se cerró como sigue. {fact2} Confesamos tenerla en nuestro poder en buena plata, y no se devolverá parte alguna, aunque la armada lo piense mejor en la barra y dé la vuelta.

      La pérdida se probará por juramento de tres que la vieran o por escrito del escribano de la armada. Si no queda quien jure ni quien escriba, hará prueba el silencio; y siendo el plazo usual de un año y un día sin nuevas, en este caso será de cuatro años, en atención al tamaño del mundo. Una vez que paguemos, seremos dueños de lo que reste, dondequiera que esté, y podremos ir a buscarlo a nuestra costa. No se tendrán por nuevas las pláticas de taberna, los sueños ni los dichos de beatas.

      Los asegurados juran que no han asegurado los mismos cascos en otra parte y que no saben de defecto que hayan tapado con pintura. Nosotros juramos que ninguno ha hecho ni hará apuesta sobre la pérdida de la armada, ni pagará astrólogo que la averigüe. Si naciere diferencia, irá ante el prior y cónsules de los mercaderes, que la resolverán a estilo de mercaderes, brevemente, la verdad sabida y la buena fe guardada, y no se dejará entrar en la sala a letrado alguno bajo ningún pretexto.

      Si alguna nao se viere en aprieto, podrá su maestre hacer cuanto haría un buen padre por su casa, sin aguardar a consultarnos. Podrá picar palos, largar cables, vararla en una playa o echar al mar lo pesado, empezando por lo de menos valor y no por lo de la persona que peor le caiga. Lo que gaste en salvarla lo llevaremos a prorrata, bajo su sola palabra, con tal que se ponga por escrito dentro de tres días y que la suma no sea redonda.

      Hecha en San Telmo el día de la Magdalena. Según uso, una moneda de cada ciento del corretaje se ha echado en el cepo de la redención de cautivos, y a nuestra costa arderá una lámpara ante la imagen del espigón mientras dure el riesgo. El más mozo preguntó quién pagaría el aceite si duraba los cuatro años enteros, y se le mandó callar. Dios los traiga a salvamento, por su bien y por el nuestro.
- role: principal
  kind: {en: audit, es: revisión de cuentas}
  date: 1531-11-18
  days: 200
  register: charges
  title: {en: "Findings of the auditor Bobadilla on the financing", es: "Dictamen del contador Bobadilla sobre la financiación"}
  summary:
    en: The false receipts that the auditor found, and the sentence of banishment on the clerk who forged them.
    es: Los recibos falsos que halló el contador y la pena de destierro del escribiente que los fingió.
  facts:
    - en: The auditor Bobadilla found 86,000 maravedís paid out on false receipts for tar.
      es: El contador Bobadilla halló 86.000 maravedís pagados con recibos falsos de alquitrán.
    - en: The clerk Melchor Pinedo, who forged the receipts, was sentenced to 6 years of banishment.
      es: El escribiente Melchor Pinedo, que fingió los recibos, fue condenado a 6 años de destierro.
  text:
    en: |
      I, Hernando de Bobadilla, auditor of accounts, was sent to San Telmo when the fleet had sailed, that being the season at which men of my calling are thought to do least harm. I have been here eleven weeks. I have read four thousand and some papers, and have held each one up to the light. I wish to say at the outset that the books of the treasurer Osorio are the best kept that I have met with in the King's service, and that it was this which enabled me to find the thief, since in most treasuries he would not have stood out.

      My method is to look for whatever is too tidy. An honest receipt has been in a carter's hat. It has a thumb mark, and a sum that ends awkwardly, and was signed on somebody's back. In the bundle for the last spring I came upon a run of them from one Gil Romo, dealer in tar, which were as clean as altar linen and all folded alike. Gil Romo never quarrelled over a measure, never delivered late and never asked for something on account. I felt a great desire to meet so excellent a tradesman, and went to the street where he lived.

      There is no such house. I then asked the caulkers how much tar they had used, and worked it out by the fathom of seam, and it appeared that if Gil Romo's barrels had been real, the five vessels would have been solid. {fact1} They had been presented on Saturdays, near the dinner hour, in the thick of the true ones. To be sure that the evil went no further I next tried the office's own petty charges for the past half year and more, and I set them out here because I could find nothing wrong with them.

      {register}

      It remained to learn whose hand it was. I gave out that I needed a sermon copied, and shared it among the five clerks of the tower, having chosen one on the sufferings of the damned in which the word tar occurs nine times. Four of them spelt it in the usual way. I laid the fifth man's page beside the receipts and sent for him, and said nothing, and mended a pen. He looked at the table for about as long as a Creed, and then asked me whether he might sit down, and whether it would have to be read out where his mother could hear.

      The magistrate heard the cause last week. {fact2} He is to keep twenty leagues from this port and never again to hold a pen for the King. The prosecutor asked for the galleys, and I spoke against it, the man having a bad chest and having confessed before I had asked him a question. He did not gamble or keep a woman. He had bought a small vineyard with a view of the sea, and had been going there on Sundays to sit. It has been sold, and with his bed and cloak has made good about two thirds of the loss.

      As to the witness who is required by the rule to put his hand on everything bought, he was an old porter, and he did put his hand on a barrel each time. It was the same barrel. I do not find malice in him. I recommend that in future goods be marked with a hot iron when they are counted, that the clerks change desks every quarter, and that nothing be paid in the last half hour before dinner. The widow Arrieta's clerk, I should add, queried Gil Romo in June, in a note which I found marking a place in another book.

      I was asked by several persons here whether the fleet had gone to sea short of tar on account of this fraud, and one of them, who has two sons aboard, waited for me on the stairs. I am glad to be able to answer that it has not. The thief took nothing from the vessels; he only invented more. Every seam was payed with the real article under the eye of the shipwright. I have had this cried in the market, although it is no part of my commission, and have not charged for the crier.

      With this exception I pass the accounts, and declare the treasurer quit of all that he received. He has taken the affair much to heart, and has offered to make up the remainder from his salary, which he is able to do with the more ease as it has not been paid. I leave tomorrow to examine a bridge that has been charged for three times and which travellers continue to report as a ford. I ask that my candles be allowed, and attach a receipt for them, which will be found suitably dirty.
    es: |
      Yo, Hernando de Bobadilla, contador de cuentas, fui enviado a San Telmo cuando ya había zarpado la armada, por ser la sazón en que se cree que los de mi oficio hacemos menos daño. Llevo aquí once semanas. He leído cuatro mil y pico papeles, y todos los he mirado al trasluz. Quiero decir de entrada que los libros del tesorero Osorio son los mejor llevados que he visto en el servicio del rey, y que eso me permitió dar con el ladrón, pues en las más de las tesorerías no habría llamado la atención.

      Mi método es buscar lo demasiado pulcro. Un recibo honrado ha estado en el sombrero de un carretero. Tiene la marca de un pulgar y una suma que acaba mal, y se firmó sobre la espalda de alguien. En el legajo de la primavera pasada topé con una serie de un tal Gil Romo, tratante en alquitrán, limpios como manteles de altar y doblados todos igual. Gil Romo nunca riñó por una medida, nunca entregó tarde y nunca pidió nada a cuenta. Sentí gran deseo de conocer a tan excelente sujeto, y fui a la calle donde vivía.

      No hay tal casa. Pregunté entonces a los calafates cuánto alquitrán habían gastado, lo calculé por brazas de costura, y resultó que, de ser ciertos los barriles de Gil Romo, las cinco naos habrían sido macizas. {fact1} Se presentaban los sábados, cerca de la hora de comer, entre el montón de los verdaderos. Para asegurarme de que el mal no pasaba de ahí, probé luego los gastos menudos de la propia oficina en el último medio año largo, y los pongo aquí porque no pude hallarles tacha.

      {register}

      Faltaba saber de quién era la mano. Hice correr que necesitaba copia de un sermón y lo repartí entre los cinco escribientes de la torre, habiendo escogido uno sobre las penas de los condenados en que la palabra alquitrán sale nueve veces. Cuatro la escribieron como es uso. Puse la plana del quinto junto a los recibos, lo mandé llamar, callé y me puse a cortar una pluma. Miró la mesa cosa de un credo, y luego me preguntó si podía sentarse y si aquello tendría que leerse donde lo oyera su madre.

      El alcalde vio la causa la semana pasada. {fact2} Ha de estar a veinte leguas de este puerto y no volverá a tomar pluma por el rey. El fiscal pedía galeras, y yo hablé en contra, porque el hombre padece del pecho y confesó antes de que le preguntase nada. No jugaba ni mantenía mujer. Había comprado una viña pequeña con vista al mar, y se iba allí los domingos a estar sentado. Se ha vendido, y con su cama y su capa ha cubierto unos dos tercios del daño.

      En cuanto al testigo que según la regla debe poner la mano en cuanto se compra, era un portero viejo, y en efecto puso cada vez la mano en un barril. Era el mismo barril. No hallo malicia en él. Recomiendo que en adelante los géneros se marquen a fuego al contarlos, que los escribientes muden de mesa cada trimestre y que nada se pague en la media hora antes de comer. Debo añadir que el escribiente de la viuda Arrieta puso reparo a Gil Romo en junio, en una nota que encontré sirviendo de señal en otro libro.

      Varias personas me han preguntado si la armada salió al mar falta de alquitrán a causa de este fraude, y una de ellas, que lleva dos hijos a bordo, me esperó en la escalera. Me alegra poder responder que no. El ladrón nada quitó a las naos; no hizo sino inventar más. Todas las costuras se embrearon con género verdadero a la vista del maestro. Lo he mandado pregonar en el mercado, aunque no entra en mi comisión, y no he cargado en cuenta el pregonero.

      Con esta salvedad apruebo las cuentas y doy al tesorero por libre de cuanto recibió. Ha tomado el caso muy a pecho y se ofrece a cubrir el resto con su salario, cosa que puede hacer con más holgura por cuanto no se lo han pagado. Salgo mañana a examinar un puente que se ha cobrado tres veces y que los caminantes siguen describiendo como vado. Pido que se me abonen las velas, y acompaño el recibo, que se hallará convenientemente sucio.
