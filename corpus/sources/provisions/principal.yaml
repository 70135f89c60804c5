- role: principal
  kind: {en: steward's account, es: cuenta del despensero}
  date: 1531-08-10
  days: 70
  register: purchases
  title: {en: "Account of the provisions taken aboard before sailing", es: "Cuenta de los víveres embarcados antes de zarpar"}
  summary:
    en: The biscuit that Pero Lobato loaded at San Telmo, and the pipes of wine stowed beneath it.
    es: El bizcocho que Pero Lobato cargó en San Telmo y las pipas de vino estibadas debajo.
  facts:
    - en: Pero Lobato loaded 2,360 quintals of biscuit at San Telmo for the whole fleet.
      es: Pero Lobato cargó en San Telmo 2.360 quintales de bizcocho para toda la armada.
    - en: The fleet stowed 415 pipes of wine from the vineyards of Valdemora.
      es: La armada estibó 415 pipas de vino de las viñas de Valdemora.
  text:
    en: |
      I, Pero Lobato, steward of the fleet that His Majesty sends under Gaspar de Valdeolmos, render this account to the treasurer Fadrique Osorio four days before the one appointed for sailing. I write it on the head of a barrel at the river stairs, because my table has already gone aboard and my stool was taken for firewood by someone who will be sorry when I learn his name. If the figures lean, it is the barrel that leans and not the steward. I have been asked for brevity, and shall give as much of it as a man can who must answer for every mouthful eaten in the next two years.

      I begin with bread, since everything else is only something to put on it. The ovens of the town have burned for us since Lent, and those of three villages upriver since Easter. The biscuit came down by barge under tarred cloths, and was received at the door of the storehouse upon the sellers' own tallies, the treasurer's great beam being then at the smith's. {fact1} It lies in rooms lined with matting, abaft the mainmast in each vessel, as far from the pump well as the shipwright could contrive. I have slept a night in each of those rooms to learn whether it drips, and have had two of them caulked again.

      Most of that bread was furnished by contract and has its own papers. What follows here is the buying that I did from day to day out of the small chest, to fill the corners and make good what the contractors forgot. Each seller was paid at the stairs in the presence of a witness, and none was paid before I had put my arm into his sack as far as the elbow.

      {register}

      Next comes the wine, which has cost more than the guns and will be more closely watched. I rode out myself in the spring and tasted in eleven cellars, refusing all that was sweet or thin, for a wine that pleases on land is commonly dead before the line. What I chose is harsh, dark and strong enough to take the skin from the tongue. {fact2} They make the ground tier, bung upward, bedded in billets and wedged so that a man may not pass his hand between them. Each has my mark burnt into the head, which is a ladle crossed with a key. As they are emptied they must be filled with sea water, or the vessels will grow crank.

      Of the dividing I will say that it has not gone by tonnage alone. The Esperanza carries more than her share of the oil and of the delicacies for the sick, since the surgeon sails in her. The Golondrina, which is meant to go ahead and poke into shoal places, carries little and must be fed from the others every month or so. Captain Salcedo asked that the Garza be given her whole portion at once and her own keys to it, saying that a gentleman does not send a boat to beg his supper. I referred him to the captain-general, and he has since stopped returning my greeting.

      There are losses already, and I declare them now so that nobody may discover them later. A sling parted at the Santa Olalla's side and dropped a barrel of anchovies on the quay, where the poor of the parish had disposed of it before the mate could get down the ladder. Some cheeses were eaten in the storehouse by rats which, to judge by the cuts, carry knives. A heifer meant for the first week swam ashore and has taken sanctuary in the friars' orchard, and the prior says that it is a question for lawyers.

      As to water, I have shipped only enough for the run to the first island and half as much again, for the river here is no better than it should be below the tanneries. The butts are new, and have been soaked three times to draw the sap. Each vessel has besides her own scales and measures, proved against the town's in my presence, and a sworn man to use them. I have told these men that they will be called thieves whatever they do, and that they may as well have the private satisfaction of its not being true. Two of them understood me, and I shall keep an eye on the others.

      I ask the treasurer to sign my discharge for the money, and to keep the second copy in a dry place. I ask also that he note what I have told him by word of mouth, namely that I should have liked to weigh the contract bread over again and was not allowed the days to do it. The cosmographers assure me that the voyage cannot outlast the stores. I have victualled seven fleets and never yet saw a cosmographer go without his dinner. God bring us back with something still in the bottom of the sack.
    es: |
      Yo, Pero Lobato, despensero de la armada que Su Majestad envía con Gaspar de Valdeolmos, rindo esta cuenta al tesorero Fadrique Osorio cuatro días antes del señalado para zarpar. La escribo sobre el fondo de un barril, en las gradas del río, porque mi mesa ya está a bordo y el taburete se lo llevó para leña alguien que lo sentirá cuando yo sepa su nombre. Si los números salen torcidos, el que se tuerce es el barril y no el despensero. Me han pedido brevedad, y daré toda la que puede dar quien ha de responder de cada bocado que se coma en dos años.

      Empiezo por el pan, pues lo demás es solo cosa que ponerle encima. Los hornos de la villa arden para nosotros desde la Cuaresma, y los de tres aldeas de río arriba desde la Pascua. El bizcocho bajó en barcazas, bajo lonas embreadas, y se recibió a la puerta del almacén por las tarjas de los propios vendedores, porque la romana grande del tesorero estaba en casa del herrero. {fact1} Va en pañoles forrados de estera, a popa del palo mayor de cada nao, tan lejos de la bomba como supo ponerlos el carpintero. He dormido una noche en cada pañol por saber si gotea, y he mandado calafatear dos de nuevo.

      Casi todo ese pan vino por asiento y tiene sus propios papeles. Lo que sigue son las compras que hice día a día con el arca chica, para llenar rincones y suplir lo que olvidaron los asentistas. A cada vendedor se le pagó en las gradas delante de un testigo, y a ninguno antes de haberle metido yo el brazo en el costal hasta el codo.

      {register}

      Viene después el vino, que ha costado más que la artillería y estará mejor guardado. Salí yo mismo en primavera y caté en once bodegas, desechando todo lo dulce y lo flojo, porque el vino que agrada en tierra suele llegar muerto a la línea. El que escogí es áspero, oscuro y tan recio que desuella la lengua. {fact2} Forman la andana baja, con la boca hacia arriba, asentadas en leña y tan acuñadas que no cabe la mano entre una y otra. Todas llevan a fuego mi marca, que es un cazo cruzado con una llave. Conforme se vacíen habrá que llenarlas de agua de mar, o las naos se volverán celosas.

      Del reparto diré que no se ha hecho solo por toneladas. La Esperanza lleva más aceite del que le toca y más regalos para los dolientes, porque en ella va el cirujano. La Golondrina, que ha de ir delante y meterse por los bajos, lleva poco y tendrá que comer de las otras cada mes, más o menos. El capitán Salcedo pidió que se diese a la Garza toda su parte de una vez y con llaves propias, diciendo que un caballero no manda el batel a mendigar la cena. Lo remití al capitán general, y desde entonces no me devuelve el saludo.

      Ya hay mermas, y las declaro ahora para que nadie las descubra después. Faltó una eslinga al costado de la Santa Olalla y cayó al muelle un barril de anchoas, del que dieron cuenta los pobres de la parroquia antes de que el contramaestre acabase de bajar la escala. Algunos quesos se los comieron en el almacén unas ratas que, a juzgar por los cortes, gastan cuchillo. Una novilla destinada a la primera semana ganó la orilla a nado y se ha acogido a sagrado en la huerta de los frailes, y dice el prior que es cuestión para letrados.

      De agua solo he embarcado la que basta hasta la primera isla y la mitad más, porque el río, por debajo de las tenerías, no es lo que debiera. Las botas son nuevas y se han remojado tres veces para sacarles la savia. Cada nao lleva además su balanza y sus medidas, cotejadas en mi presencia con las de la villa, y un hombre jurado que las maneje. A estos les he dicho que los llamarán ladrones hagan lo que hagan, y que bien pueden darse el gusto secreto de que no sea verdad. Dos me entendieron, y a los otros no les quitaré ojo.

      Pido al tesorero que me firme el descargo del dinero y que guarde la segunda copia en lugar seco. Pido también que anote lo que le tengo dicho de palabra, a saber, que yo habría querido repesar el pan del asiento y no me dieron días para ello. Los cosmógrafos me aseguran que el viaje no puede durar más que la despensa. He abastecido siete armadas y todavía no he visto a un cosmógrafo quedarse sin comer. Dios nos traiga de vuelta con algo en el fondo del costal.

- role: principal
  kind: {en: notarial record, es: acta notarial}
  date: 1531-12-22
  days: 20
  register: survey
  title: {en: "Record of the fraud found in the provisions", es: "Acta del fraude hallado en los víveres"}
  summary:
    en: The biscuit found short at Bahía de los Loros, and the rotten pork sold by the contractor Montoro.
    es: El bizcocho que faltó en Bahía de los Loros y el puerco podrido que vendió el asentista Montoro.
  facts:
    - en: The weighing at Bahía de los Loros showed the biscuit to be 335 quintals short of the books.
      es: El repeso de Bahía de los Loros mostró que faltaban 335 quintales de bizcocho respecto de los libros.
    - en: The contractor Gil de Montoro sold the fleet 46 barrels of pork that proved rotten.
      es: El asentista Gil de Montoro vendió a la armada 46 barriles de puerco que resultó podrido.
  text:
    en: |
      On the beach of the bay that we call Bahía de los Loros, under an awning made of the flagship's old foresail, before me, Tomás Illescas, notary of the fleet, appeared the steward Pero Lobato and required me to set down what he had found, so that it might be believed in Castile. He was bareheaded and had evidently not slept. I warned him that what is once written in my book cannot be taken out again, though it should hurt the man who asked for it, and he answered that he knew what a notary was for.

      He declared that, the holds having been emptied in order to smoke them, he took the occasion to do what he had not been given time to do at home. He set up a beam between two trees, proved it against the gunner's shot, and hung upon it every sack of bread in the fleet. From the sum received he took away what has been eaten since August, according to the daily books, and a fair allowance for dust. He cast the account three times, and then had the chief pilot cast it, who has no love for him. {fact1} I saw the last sacks weighed and I certify that nobody touched the cord.

      The manner of the cheat was shown to me. In the sacks from certain ovens there is good bread at the mouth and at the bottom, where a buyer feels for it, and in the middle a cake of bran and river clay, baked to the same colour. Others have been sewn with a double seam, so that they hold less and look as full. Upon this discovery the captain-general ordered that the lesser stores be opened likewise, by seamen chosen by lot, and the following is what they found.

      {register}

      The matter of the meat I record separately, since here the culprit has signed his work. A parcel of barrels, all branded with a tower and the letter M, had been noticed to hiss. When the first head was started the cooper fell down, and the parrots left the trees for a crossbow shot around. Within was a single layer of decent flesh, and under it jowls, feet and hide with the bristles on, swimming in a grey liquor that had never met with salt enough to season an egg. {fact2} The surgeon Maese Yáñez, being sworn, said that he would as soon serve out the arsenic from his chest.

      The barrels were towed beyond the point and sunk, except for one head with the brand on it, which has been scrubbed, wrapped in canvas and sealed with my seal, to be produced in court if any of us should see a court again. The steward asked that it be noted that he had refused this same contractor in the spring, and that the man came back a week afterwards with a letter from a person of quality. Asked who the person was, he said that he had a wife living in San Telmo and could not remember.

      Captain Rodrigo Salcedo, who was present, required me to write that a fleet so robbed is not the fleet for which he engaged himself, and that it would be prudent to consider turning back while the wind serves. Captain Beltrán de Ocaña required me to write that he had heard nothing worth writing. The captain-general listened to both, turning a piece of the clay loaf over in his hands, and then said that the sea was full of fish and that he had not come so far in order to go home and complain of a baker.

      I then examined the under-stewards of the five vessels, separately and on oath, as to whether any part of the want could have arisen since we sailed. Each said that it could not in his own vessel, though he would not answer for the rest. I inspected their padlocks and the seals on the inner tiers, which were whole and furred with the dust of San Telmo. I am therefore satisfied, so far as a notary may be, that the thing was done ashore, by persons who are at this hour sitting down to supper and who heard mass with us on the day that we left.

      He ordered that the ration remain for the present as it is, that every day left to us in this bay be spent in fishing and salting, and that none of those under the awning speak of the sum to the people, on pain of losing his wages. I must observe that the awning has no walls. Witnesses were the chaplain Fray Anselmo de Cuéllar and the carpenter Juan de Lezama, who signed with the steward. I made two copies, to travel in different vessels, and in testimony of the truth I put here my accustomed sign.
    es: |
      En la playa de la que llamamos Bahía de los Loros, bajo un toldo hecho con el trinquete viejo de la capitana, ante mí, Tomás Illescas, escribano de la armada, pareció el despensero Pero Lobato y me requirió que asentase lo que había hallado, para que se creyera en Castilla. Venía descubierto y con señales de no haber dormido. Le advertí que lo que una vez entra en mi libro no se puede sacar, aunque dañe al mismo que lo pidió, y respondió que bien sabía para qué sirve un escribano.

      Declaró que, vaciadas las bodegas para sahumarlas, aprovechó la ocasión de hacer lo que en casa no le dieron tiempo de hacer. Armó una romana entre dos árboles, la probó con las pelotas del lombardero y colgó de ella todos los costales de pan de la armada. De lo recibido restó lo comido desde agosto, según los libros diarios, y una merma razonable por el polvo. Echó la cuenta tres veces y luego se la hizo echar al piloto mayor, que no lo quiere bien. {fact1} Yo vi pesar los últimos costales y doy fe de que nadie tocó la cuerda.

      Se me mostró la traza del engaño. En los costales de ciertos hornos hay buen pan en la boca y en el fondo, que es donde tienta el comprador, y en medio una torta de salvado y barro del río, cocida hasta tomar el mismo color. Otros vienen cosidos con doble costura, de modo que les cabe menos y parecen igual de llenos. Visto esto, mandó el capitán general que se abriesen también los bastimentos menudos, por mano de marineros sacados a suertes, y lo que hallaron es lo siguiente.

      {register}

      Lo de la carne lo asiento aparte, porque aquí el culpado ha firmado su obra. Se había notado que silbaba una partida de barriles, marcados todos con una torre y la letra eme. Al saltar el primer fondo cayó redondo el tonelero, y los loros dejaron los árboles en un tiro de ballesta a la redonda. Dentro había una sola capa de carne decente, y debajo quijadas, pezuñas y cuero con sus cerdas, nadando en un caldo pardo que no conoció sal bastante para sazonar un huevo. {fact2} El cirujano Maese Yáñez dijo bajo juramento que antes repartiría el arsénico de su caja.

      Los barriles se remolcaron más allá de la punta y se echaron a pique, salvo un fondo con la marca, que se ha fregado, envuelto en lona y sellado con mi sello, para presentarlo en juicio si alguno de nosotros vuelve a ver un tribunal. Pidió el despensero que constase que él había rechazado a este mismo asentista en primavera, y que el hombre volvió a la semana con carta de una persona principal. Preguntado quién era la persona, dijo que tiene mujer en San Telmo y que no se acordaba.

      El capitán Rodrigo Salcedo, que estaba presente, me requirió que escribiese que una armada así robada no es aquella en que él se obligó a servir, y que sería prudente tratar de volverse mientras el viento lo consiente. El capitán Beltrán de Ocaña me requirió que escribiese que no había oído nada digno de escribirse. El capitán general escuchó a los dos, dando vueltas entre las manos a un pedazo del pan de barro, y dijo luego que la mar estaba llena de peces y que no había llegado tan lejos para irse a casa a quejarse de un panadero.

      Examiné después a los despenseros de las cinco naos, por separado y bajo juramento, sobre si alguna parte de la falta pudo causarse después de la partida. Cada uno dijo que en su nao no, aunque de las demás no respondía. Reconocí sus candados y los sellos de las andanas de dentro, que estaban enteros y cubiertos del polvo de San Telmo. Tengo, pues, por cierto, hasta donde puede tenerlo un escribano, que la cosa se hizo en tierra, por personas que a esta hora se sientan a cenar y que oyeron misa con nosotros el día que salimos.

      Mandó que la ración quede por ahora como está, que cuantos días nos resten en esta bahía se gasten en pescar y salar, y que ninguno de los que estaban bajo el toldo diga la suma a la gente, so pena de perder el sueldo. Debo advertir que el toldo no tiene paredes. Fueron testigos el capellán Fray Anselmo de Cuéllar y el carpintero Juan de Lezama, que firmaron con el despensero. Saqué dos traslados, para que viajen en naos distintas, y en testimonio de verdad pongo aquí mi signo acostumbrado.

- role: principal
  kind: {en: ordinance, es: ordenanza}
  date: 1532-05-06
  days: 36
  register: issues
  title: {en: "Ordinance on the provisions for the winter", es: "Ordenanza sobre los víveres para la invernada"}
  summary:
    en: How Valdeolmos cut the daily biscuit ration at Puerto Quebranto, and the lashes set for stealing food.
    es: Cómo Valdeolmos redujo la ración diaria de bizcocho en Puerto Quebranto, y los azotes fijados por hurtar comida.
  facts:
    - en: At Puerto Quebranto, Valdeolmos cut the daily biscuit ration to 12 ounces a man.
      es: En Puerto Quebranto, Valdeolmos redujo la ración diaria de bizcocho a 12 onzas por hombre.
    - en: Valdeolmos set a penalty of 70 lashes for stealing food from the winter store.
      es: Valdeolmos fijó una pena de 70 azotes por hurtar comida del almacén de invierno.
  text:
    en: |
      Gaspar de Valdeolmos, captain-general, to the captains, masters, seamen, grommets and pages wintering in this port. What I ordered by word of mouth when we anchored I now order in writing, since it has been said that I did it out of temper and would undo it when the temper passed. Much has happened among us on account of that order, and some who argued against it are past arguing. I do not mean to speak of them. I mean that every man shall know what he is to eat and why, and this paper shall be read at each mainmast on Sunday, slowly, and again for those who were coughing.

      We cannot leave this place until the sun comes back, and the pilots do not look for it before the end of August. Beyond that there is a passage to be found, and beyond the passage a sea that nobody has measured. I have laid the bread that remains along that road as a tailor lays a short cloth along a tall customer, and there is only one way in which it will reach. Let the notary therefore enter it in his book in these words. {fact1} It is the same for me as for the boy who turns the glass, and whoever doubts it may come and watch me dine.

      Because it is whispered that the cabin feasts while the forecastle fasts, I have had the steward copy out the small issues made from the store since the order took effect, over and above the common serving, with the name of each man who carried the thing away. The copy shall be nailed beneath this ordinance. Those who cannot read may have it read to them by the chaplain, or by any enemy of mine whom they prefer.

      {register}

      Item, the food that has been landed shall be kept in the stone house by the stream, under three locks, of which the steward shall hold one key, the notary another, and the third a seaman chosen each week by his fellows. The door shall be opened by daylight only. The sentry shall be changed every two glasses on account of the cold, and shall be searched on coming off, boots and cap included, without any offence to his honour. Item, that the law may be known beforehand and not invented in anger, let this be entered also. {fact2} If the thief be an officer he shall have the same, and lose his office besides.

      Item, in every mess one man shall divide and another, with his back turned, shall call out whose each portion is. Item, no one shall stake his ration at dice or cards, nor sell it, nor pledge next week's against a blanket, and all debts of that kind now standing I declare void. I have seen a lad of fifteen who has eaten nothing but limpets since Friday because of a bad run of knaves. Item, a man's death shall be reported within the hour, and his messmates shall not prop him up in his bedding in order to draw his bread.

      Item, whatever is caught with hook, net or club belongs half to the taker and half to the common pot, except the livers, which go to the surgeon for the sick. Item, those who work in the water at the careening shall have a hot broth when they come out, and the cook shall not wait for them to ask. Item, nobody shall eat any berry, root or toadstool of this country until Maese Yáñez has seen it. Item, the flagship's cats are servants of the Crown, and shall be counted every evening.

      Item, the chaplain having consulted his books, the fasts of the Church are held to be sufficiently kept by all of us on every day of the week, and any man may eat flesh on a Friday if he can get it. Item, on Corpus Christi and on the feast of Saint James there shall be a spoonful of honey for each, and it is not to be asked for in advance. Item, bones shall be returned to the cook, who shall boil them a second time and a third, and only then give them out to those who carve. Item, whoever has a complaint of the weight shall make it at the scales and not afterwards in the dark.

      I know what I am asking. I was hungry at your age, in a besieged town, and I remember that I hated the governor far more than I did the enemy, and that I am alive because he was deaf. You may hate me as freely, provided that you do it with your belts drawn in and your hands out of the sacks. On the day when we raise the islands I will have the hatches taken off and the scales thrown into the sea. Given aboard the Esperanza, at Puerto Quebranto, with snow on the deck.
    es: |
      Gaspar de Valdeolmos, capitán general, a los capitanes, maestres, marineros, grumetes y pajes que invernan en este puerto. Lo que mandé de palabra al dar fondo lo mando ahora por escrito, pues se ha dicho que lo hice por enojo y que lo desharía cuando el enojo pasase. Mucho ha sucedido entre nosotros a causa de aquella orden, y algunos que la disputaron ya no están para disputas. No pienso hablar de ellos. Quiero que cada uno sepa lo que ha de comer y por qué, y este papel se leerá el domingo al pie de cada palo mayor, despacio, y otra vez para los que estuvieren tosiendo.

      No podemos salir de aquí hasta que vuelva el sol, y los pilotos no lo esperan antes de fines de agosto. Después hay que hallar un paso, y tras el paso una mar que nadie ha medido. He tendido el pan que queda sobre ese camino como tiende el sastre un paño corto sobre un parroquiano alto, y solo de una manera alcanza. Asiéntelo, pues, el escribano en su libro con estas palabras. {fact1} Es la misma para mí que para el paje que vuelve la ampolleta, y quien lo dude puede venir a verme comer.

      Como se murmura que la cámara banquetea mientras la proa ayuna, he hecho que el despensero copie las sacas menudas hechas desde que rige la orden, fuera del reparto común, con el nombre de quien se llevó cada cosa. La copia se clavará debajo de esta ordenanza. Los que no sepan leer pueden pedir que se la lea el capellán, o cualquier enemigo mío que les merezca más confianza.

      {register}

      Ítem, la comida desembarcada se guardará en la casa de piedra junto al arroyo, bajo tres cerraduras, de las que tendrá una llave el despensero, otra el escribano y la tercera un marinero elegido cada semana por sus compañeros. La puerta solo se abrirá de día. El centinela se mudará cada dos ampolletas por razón del frío, y se le registrará al salir, sin excusar botas ni bonete y sin agravio de su honra. Ítem, para que la ley se sepa de antemano y no se invente con la ira, asiéntese también esto. {fact2} Si el ladrón fuere oficial llevará los mismos, y perderá además el oficio.

      Ítem, en cada rancho partirá uno, y otro, vuelto de espaldas, dirá de quién es cada porción. Ítem, nadie jugará su ración a los dados ni a los naipes, ni la venderá, ni empeñará la de la semana que viene por una manta, y doy por nulas todas las deudas de esa clase. He visto a un mozo de quince años que desde el viernes no come sino lapas por una mala racha de sotas. Ítem, de toda muerte se dará parte antes de una hora, y los del rancho no tendrán al difunto incorporado en su jergón para seguir cobrando su pan.

      Ítem, cuanto se tome con anzuelo, red o garrote será mitad del que lo tome y mitad de la olla común, salvo los hígados, que irán al cirujano para los dolientes. Ítem, a los que trabajan en el agua dando carena se les tendrá un caldo caliente al salir, sin que el cocinero aguarde a que lo pidan. Ítem, nadie comerá baya, raíz ni hongo de esta tierra sin que lo haya visto Maese Yáñez. Ítem, los gatos de la capitana son criados de la Corona, y se contarán todas las tardes.

      Ítem, consultados sus libros por el capellán, se declara que los ayunos de la Iglesia los guardamos todos de sobra cada día de la semana, y que cualquiera puede comer carne en viernes si la encuentra. Ítem, el día del Corpus y el de Santiago habrá una cucharada de miel por cabeza, y no se pedirá adelantada. Ítem, los huesos se devolverán al cocinero, que los cocerá segunda y tercera vez, y solo entonces los dará a los que tallan. Ítem, quien tenga queja del peso la dirá ante la balanza, y no después a oscuras.

      Sé lo que pido. A vuestra edad pasé hambre en una plaza cercada, y recuerdo que aborrecía al alcaide mucho más que al enemigo, y que estoy vivo porque se hizo el sordo. Podéis aborrecerme con la misma libertad, con tal que sea con el cinto apretado y las manos fuera de los costales. El día que avistemos las islas haré quitar los cuarteles de las escotillas y echar la balanza a la mar. Dada a bordo de la Esperanza, en Puerto Quebranto, con nieve en la cubierta.

- role: principal
  kind: {en: report, es: relación}
  date: 1532-08-20
  days: 75
  register: foraging
  title: {en: "Report of Beltrán de Ocaña on the provisions won from the shore", es: "Relación de Beltrán de Ocaña sobre los víveres sacados de la costa"}
  summary:
    en: The sea fowl that Ocaña's hunters salted in the winter, and the salt that Lezama boiled from sea water.
    es: Las aves marinas que salaron en invierno los cazadores de Ocaña, y la sal que Lezama sacó cociendo agua de mar.
  facts:
    - en: Beltrán de Ocaña's hunters salted 3,650 sea fowl during the winter at Puerto Quebranto.
      es: Los cazadores de Beltrán de Ocaña salaron 3.650 aves marinas en el invierno de Puerto Quebranto.
    - en: Juan de Lezama boiled 54 fanegas of salt out of sea water to cure the winter's meat.
      es: Juan de Lezama sacó 54 fanegas de sal cociendo agua de mar para curar la carne del invierno.
  text:
    en: |
      Sir, when you gave me charge of the hunting you said that you wanted a man who would not be ashamed to come home stinking, and I believe that I have given satisfaction. The yards are being crossed and the last barrels go aboard tomorrow, so it is time that I told you what is in them. I was bred to fly a falcon at herons, with a servant to carry the bird. I have spent this winter on my knees in dung with a cudgel, and I doubt whether any of my ancestors did the King better service.

      Our chief harvest came from the low island outside the bar, where there lives a nation of fowl that cannot fly. They stand upright in black coats and white shirts like aldermen at a funeral, and have so little notion of harm that they walked down to the boat to see what we wanted. We drove them up a plank in companies. The men laughed on the first day, and on the third worked in silence, and one old gunner begged to be put to any other duty because of the way they looked at him. {fact1} They are split, pressed for two nights under stones to get out the oil, and packed breast downward.

      The island was worked by a standing gang and has its own tally. Besides that I sent out a small party along the shore whenever the weather allowed, to get whatever would keep the pot going from one day to the next and spare the casks. I give you the book of those parties since June, with the leaders' names, so that you may know whom to send when we come to another such coast.

      {register}

      All this slaughter would have gone to feed the gulls had it not been for the carpenter. By the end of May the salt from home was down to the boards, and there is no sun here that would dry a handkerchief. He asked me for the two worst cauldrons in the fleet and some sheet lead, and built a hearth under the bank, out of the wind. He had noticed that when a tub of sea water freezes, the ice is nearly sweet and the bitterness stays beneath; so he let the night do half the work, threw away the ice each morning, and put only the remainder on the fire. {fact2} It is grey and tastes of smoke, but it bites.

      We tried the sea wolves as well, with less profit. The great males are as heavy as an ox and much quicker than they look, and one of them took a piece out of a Biscayan's thigh that you could not have covered with a plate. Their flesh is black and would not take the brine. We have therefore eaten it fresh, boiled down the fat for the lamps, and made the skins into a kind of shoe, which is warm so long as it is wet and which the wearer must not leave near a hungry shipmate.

      As to the eating of the birds, I will not deceive you. Imagine a goose that has been fed all its life on sardines and then drowned in a lamp. It is best to skin them, steep them a day and throw away the first water, on the lee side. Yet the surgeon tells me that the gang on the island, who ate them daily and half raw, have firmer gums than any men in the fleet, and he would give much to know why. I judge that the barrels will hold while we remain in cold latitudes. If we come into the heat again they should be eaten quickly or not opened at all.

      Inland I went only once, after a beast like a small camel without a hump, which stands on the skyline and neighs at one. We followed a herd for two days over a plain of pebbles, and were never nearer than at the start. On the way back we came on the place where some hunters of the country had killed one, with nothing but stones tied to a cord, and had left so little that the foxes were disappointed. We cracked what bones there were and were grateful. I do not recommend that any further powder be spent in that direction.

      I lost two men in this service, one from a rock and one who sat down to rest on the way back and was found in the morning with the basket still on his shoulders. I ask that their wages run to the end of the winter. I ask too that the carpenter be given a new pair of breeches from the factor's cloth, his own having been burnt through at the pans. For myself I want nothing, unless it be your promise that if we live to dine together in Castile there shall be no poultry.
    es: |
      Señor, cuando me disteis el cargo de la caza dijisteis que queríais un hombre a quien no avergonzase volver apestando, y creo haberos dado gusto. Ya se están cruzando las vergas y mañana se embarcan los últimos barriles, de modo que es hora de deciros lo que llevan dentro. Me criaron para volar garzas con halcón, y con un criado que llevase el pájaro. He pasado este invierno de rodillas en el estiércol con un garrote, y dudo que ninguno de mis abuelos sirviese mejor al Rey.

      La cosecha principal vino de la isla baja que hay fuera de la barra, donde vive una nación de aves que no saben volar. Andan derechas, de sayo negro y camisa blanca, como regidores en un entierro, y tienen tan poca noticia del mal que bajaron hasta el batel a ver qué se nos ofrecía. Las hacíamos subir por un tablón en compañías. La gente se rió el primer día y al tercero trabajaba callada, y un lombardero viejo pidió cualquier otro oficio por la manera que tenían de mirarlo. {fact1} Van abiertas, prensadas dos noches bajo piedras para sacarles el aceite, y puestas con la pechuga hacia abajo.

      En la isla trabajó una cuadrilla fija, que tiene su cuenta aparte. Además de ella, siempre que el tiempo lo consentía, eché por la ribera una partida pequeña a buscar con qué sostener la olla de un día para otro y ahorrar los toneles. Os doy el libro de esas partidas desde junio, con los nombres de los cabos, para que sepáis a quién enviar cuando demos en otra costa semejante.

      {register}

      Toda esta matanza habría sido para las gaviotas de no ser por el carpintero. A fines de mayo la sal de casa estaba en las tablas, y aquí no hay sol que seque un pañuelo. Me pidió los dos peores calderos de la armada y unas planchas de plomo, y labró un hogar bajo el ribazo, al abrigo del viento. Había reparado en que, cuando se hiela una tina de agua de mar, el hielo sale casi dulce y lo amargo queda debajo; así que dejaba a la noche la mitad del trabajo, tiraba el hielo cada mañana y solo ponía al fuego lo restante. {fact2} Es parda y sabe a humo, pero muerde.

      Probamos también con los lobos marinos, con menos provecho. Los machos grandes pesan como un buey y son mucho más ligeros de lo que parecen, y uno le llevó a un vizcaíno un pedazo de muslo que no se tapara con un plato. Su carne es negra y no quiso tomar la salmuera. La hemos comido, pues, fresca, hemos derretido la grasa para los candiles y de los cueros hemos hecho unas abarcas que abrigan mientras están mojadas y que el dueño no debe dejar cerca de un compañero con hambre.

      En cuanto al sabor de las aves, no os engañaré. Figuraos un ganso cebado toda su vida con sardinas y ahogado después en una lámpara. Lo mejor es desollarlas, tenerlas un día en remojo y tirar la primera agua, por sotavento. Con todo, me dice el cirujano que los de la isla, que las comían a diario y medio crudas, tienen las encías más firmes de la armada, y que daría mucho por saber la causa. Juzgo que los barriles aguantarán mientras andemos por alturas frías. Si volvemos a los calores, habrá que comerlos aprisa o no abrirlos.

      Tierra adentro fui una sola vez, tras una bestia como camello chico sin corcova, que se planta en lo alto y le relincha a uno. Seguimos dos días una manada por un llano de guijarros, sin estar nunca más cerca que al principio. A la vuelta dimos con el sitio donde unos cazadores de la tierra habían matado una, sin más que unas piedras atadas a un cordel, y habían dejado tan poco que las zorras se iban desengañadas. Cascamos los huesos que había y dimos gracias. No aconsejo gastar más pólvora por ese lado.

      Perdí dos hombres en este servicio, uno despeñado y otro que se sentó a descansar a la vuelta y amaneció con el cesto todavía a cuestas. Pido que les corra el sueldo hasta el fin del invierno. Pido asimismo que se den al carpintero unos calzones nuevos del paño del factor, porque los suyos se le quemaron en las pailas. Para mí no quiero nada, si no es vuestra palabra de que, si vivimos para comer juntos en Castilla, no habrá volatería en la mesa.

- role: principal
  kind: {en: memorial, es: memorial}
  date: 1533-01-22
  days: 40
  register: survey
  title: {en: "Memorial of the chaplain on the end of the provisions", es: "Memorial del capellán sobre el fin de los víveres"}
  summary:
    en: The ration of biscuit dust on the Mar Callado, and the price that a rat fetched aboard the Esperanza.
    es: La ración de polvo de bizcocho en el Mar Callado y el precio que alcanzó una rata a bordo de la Esperanza.
  facts:
    - en: On the Mar Callado the daily ration fell to 3 ounces of biscuit dust a man.
      es: En el Mar Callado la ración diaria bajó a 3 onzas de polvo de bizcocho por hombre.
    - en: A rat fetched a price of 190 maravedís aboard the Esperanza in the worst of the hunger.
      es: Una rata alcanzó el precio de 190 maravedís a bordo de la Esperanza en lo peor del hambre.
  text:
    en: |
      I, Fray Anselmo de Cuéllar, have kept the keys of the store since Advent, because the steward can no longer manage the ladder and because the people would trust no one else who could count. I write this for whoever finds the vessel. We have had the same fair wind for nine weeks, and the same blue sky, and I never knew before that a thing could be so beautiful and mean so little good. The pilot says that land is near. He has said it since Christmas, and I have given up hearing it as a matter for confession.

      It will be asked how a fleet so furnished came to this. Part of the bread was never in the sacks, part was drowned by the leaks in the strait, and the winter ate the rest. The birds that we salted with such labour turned in the first week of heat, and bred worms so long that the men would not go below with them. What we call bread now is a yellow powder that moves a little in the palm. I serve it with the surgeon's scales, there being no others fine enough. {fact1} Most take it in the dark, a pinch at a time, and make it last until the morning watch.

      Every day I send one of those who can still walk to go through some corner of the holds again, and I have asked the same of the other vessels. We have been through them all many times. But it does a man good to be sent to look for something, and now and then there is a scraping or a forgotten bag, which is carried up like a relic and goes to the dying. I set down these searches as the steward taught me, with what was ordered in each case.

      {register}

      When there was no more to find, we began upon the vessel herself. The hides that wrap the main yard against chafing have been cut down, towed for four days to soften, and grilled in strips. Sawdust is stirred into the broth. Those who have a trade in hunting lie all night by the pump well with a noose of sail twine, and sell what they take against wages that they do not expect to draw, the notary writing the bond. {fact2} I know the buyer, and I know that he gave the hindquarters to a page who was no kin of his, and I put that down too, since I am putting down the price.

      The water is the colour of ale and must be drunk with the nose held and the teeth closed for a strainer. Twice we have seen rain walking on the sea a league away and have steered after it like beggars after a coach. Fish there are none, or none that will look at a rag. We passed two islets with trees on them and could find no bottom for the anchor, and the men who had crawled to the rail stayed there until the last green had gone under, without saying anything at all.

      They talk of nothing but cookery. There is a caulker who goes each evening through the whole of his sister's wedding dinner, dish by dish, and if he leaves out the fritters the others correct him angrily. The captain-general draws his powder with the rest, standing in the line, and has grown so light that I felt no weight when he leaned on me yesterday. I have six hosts left in the pyx. I confess that I have opened it at night, not to adore, and have stood a long while, and shut it again.

      The steward has had his bedding laid across the door of the bread room, though there is nothing behind it that needs a door. His mind is clear in the mornings. He asks me for the figures, and I give them, and he shuts his eyes and divides; and then he tells me how many days there are, and it is always a few more than I had made it, for he knows of economies that I would not have thought possible. In the afternoons he believes that he is on the quay at home, refusing a delivery, and we have found it kindest to take the sacks away as he directs.

      Let it be known that in all this time no hand has been raised against the keeper of the keys, who could not have resisted a child, and that the dead have been given whole to the sea. I had thought that hunger would show me what beasts we are, and it has shown me some of that, but less than I saw in a fat parish. This morning a boy swore that he smelled smoke and wet earth. I have told him to tell no one, and he has told everyone, and they are all lying with their faces to the west.
    es: |
      Yo, Fray Anselmo de Cuéllar, tengo las llaves de la despensa desde el Adviento, porque el despensero ya no puede con la escala y porque la gente no se fiaba de ningún otro que supiese contar. Escribo esto para quien halle la nao. Llevamos nueve semanas con el mismo viento próspero y el mismo cielo azul, y no sabía yo que una cosa pudiera ser tan hermosa y querernos tan poco. El piloto dice que la tierra está cerca. Lo dice desde Navidad, y he dejado de tenerlo por materia de confesión.

      Se preguntará cómo vino a esto una armada tan abastecida. Parte del pan no estuvo nunca en los costales, parte lo anegaron las vías de agua en el estrecho, y el invierno se comió lo demás. Las aves que salamos con tanto trabajo se corrompieron a la primera semana de calor, y criaron gusanos tan largos que nadie quería bajar donde estaban. Lo que ahora llamamos pan es un polvo amarillo que se mueve un poco en la palma. Lo reparto con la balanza del cirujano, por no haber otra tan fina. {fact1} Los más lo toman a oscuras, pizca a pizca, y lo hacen durar hasta el cuarto del alba.

      Cada día mando a uno de los que aún andan a registrar otra vez algún rincón de las bodegas, y lo mismo he pedido a las otras naos. Todos los hemos registrado ya muchas veces. Pero a un hombre le hace bien que lo envíen a buscar algo, y de tarde en tarde aparece una raspadura o una talega olvidada, que se sube como una reliquia y va a los moribundos. Asiento estos registros como me enseñó el despensero, con lo que se mandó en cada caso.

      {register}

      Cuando no hubo más que hallar, empezamos por la propia nao. Los cueros que guardan del roce la verga mayor se han cortado, se han llevado cuatro días a remolque para ablandarlos y se han asado en tiras. Al caldo se le revuelve serrín. Los que tienen maña de cazadores pasan la noche echados junto a la bomba con un lazo de hilo de velas, y venden lo que cogen a cuenta de sueldos que nadie espera cobrar, con obligación ante el escribano. {fact2} Conozco al comprador, y sé que dio los cuartos traseros a un paje que no le tocaba nada, y lo apunto también, ya que apunto el precio.

      El agua tiene color de cerveza y hay que beberla con la nariz tapada y los dientes cerrados por colador. Dos veces hemos visto la lluvia andar sobre la mar a una legua, y hemos gobernado tras ella como mendigos tras una litera. Peces no hay, o no los hay que miren un trapo. Pasamos junto a dos isletas con árboles sin hallar fondo para el ancla, y los que se habían arrastrado hasta la borda se quedaron allí hasta que se hundió lo último verde, sin decir cosa alguna.

      No hablan más que de cocina. Hay un calafate que repasa cada tarde toda la comida de bodas de su hermana, plato por plato, y si se salta los buñuelos los demás lo corrigen con ira. El capitán general recibe su polvo con todos, puesto en la fila, y se ha quedado tan liviano que ayer no sentí peso cuando se apoyó en mí. Me quedan seis formas en el copón. Confieso que lo he abierto de noche, y no para adorar, y que he estado así un buen rato, y lo he vuelto a cerrar.

      El despensero ha hecho tender su jergón atravesado a la puerta del pañol, aunque detrás no hay nada que necesite puerta. Por las mañanas tiene la cabeza clara. Me pide los números, se los doy, cierra los ojos y parte; y luego me dice cuántos días quedan, que siempre son algunos más de los que yo sacaba, porque sabe de ahorros que yo no creyera posibles. Por las tardes se figura que está en el muelle de casa rechazando una entrega, y hemos visto que lo más piadoso es llevarnos los costales según nos manda.

      Sépase que en todo este tiempo no se ha alzado una mano contra el de las llaves, que no habría podido resistir a un niño, y que los muertos se han dado enteros a la mar. Pensaba yo que el hambre me enseñaría qué bestias somos, y algo de eso me ha enseñado, pero menos de lo que vi en una parroquia rica. Esta mañana juró un muchacho que olía a humo y a tierra mojada. Le he dicho que no se lo cuente a nadie, y se lo ha contado a todos, y todos están tendidos con la cara al poniente.

- role: principal
  kind: {en: certificate, es: certificación}
  date: 1533-06-28
  days: 30
  register: survey
  title: {en: "Certificate of Urdaneja on the provisions for the passage home", es: "Certificación de Urdaneja sobre los víveres para la vuelta"}
  summary:
    en: The sacks of rice that Datu Ranggi supplied at Tamarán, and the jars of water that Urdaneja took aboard.
    es: Los sacos de arroz que Datu Ranggi entregó en Tamarán y las tinajas de agua que embarcó Urdaneja.
  facts:
    - en: Datu Ranggi supplied 640 sacks of rice at Tamarán for the passage home.
      es: Datu Ranggi entregó en Tamarán 640 sacos de arroz para el viaje de vuelta.
    - en: Martín de Urdaneja took aboard 870 earthen jars of water in place of the rotten casks.
      es: Martín de Urdaneja embarcó 870 tinajas de agua en lugar de los toneles podridos.
  text:
    en: |
      Martín de Urdaneja, chief pilot, commanding this fleet since it pleased God to take the captain-general, certifies to the officers of the Crown what food the three remaining vessels carry out of Tamarán. I do it because I have given to rice and water a part of the hold that the factor wanted for cloves, and he has told me, with perfect courtesy, that he will have to mention it. Let him mention it. I crossed the Mar Callado, and I will not again command men whom I can lift with one arm.

      There is no wheat in these islands, nor anyone who has heard of it. When I showed the ruler our last piece of biscuit, kept for the purpose, he smelled it and asked through Simón Malaq what crime we had committed. Rice is their bread, and little of it grows where the clove does, so that he had to send his own boats to the farther side of Sulaya and open the granary that he keeps against war. {fact1} He took iron for it, and the nails of the Santa Olalla, and he added the last twenty as a gift, for the soul of our dead commander, whom he had known nine days.

      Before any of it was struck below I had the holds cleared to the ceiling planks, and everything that remained from Castile or had been gathered since was dragged out and looked at, down to the empty pots. I did not wish old corruption to be bedded with new grain. The steward, who is on his feet again with a stick, sat by the hatch through the whole month and gave judgment as follows.

      {register}

      From that examination it was plain that our cooperage would never see another ocean. The staves have been shrunk and swelled so often that one may push a thumb through them, and there is no wood here that will both bend and keep from tainting what it holds. The people of the country keep their water in great glazed pots, brought from a kingdom to the north, and I have drunk from one that had stood a year and found it as sweet as a spring. {fact2} They stand in coconut husk, each in its own cell of cane, with a lid luted on with lime. My fear is what a heavy sea will do among them.

      We carry besides a quantity of the bread that they make from the pith of a palm, in cakes like roof tiles, which they say will keep ten years and which I believe, as I cannot think what would attack it. There are coconuts in every space where one would go, oil of the same, dried fish, plantains for the first fortnight, and some goats. The surgeon has begged room for a few crocks of a sour fruit, pickled, which the island seamen take on long passages. He can give me no reason out of his books, but it is a small thing and I have humoured him.

      What we lack is meat. The ruler's people do not keep swine, and the salt is scarce and dear, so that the little we bought from the hill villages has been but lightly cured and I do not count on it beyond the first month. Of wine there is what the chaplain has hidden. I reckon the whole at seven months of a moderate ration, and the passage, if we touch nowhere that another king claims, at eight or nine. I have done that sum as often as any reader will, and the vessels will not swim with more.

      It should be noted that rice, unlike biscuit, cannot be eaten as it comes, and that every meal will cost us both water and fire. I have therefore shipped twice the usual wood, and had the cooks go to school for a week to the women of the harbour, who can do with one cup what ours did with three. The grain is left in the husk, in which it keeps better, and each vessel has a mortar made from a tree trunk to pound it day by day. This will also give the people something to do in the long latitudes, which I have come to think nearly as needful as the food.

      The rice is divided among the Esperanza, the Trinidad Menor and the Garza by the number of mouths and not by burden, so that if one is lost or parted from the rest the others will be neither richer nor poorer. Each master has sworn before the notary to begin the short allowance on the first day, while the men are fat and can bear it, and not wait until it is forced upon him. We sail the day after tomorrow with the land breeze. If there is blame in any of this it is mine alone, and I hope to be there to receive it.
    es: |
      Martín de Urdaneja, piloto mayor, que manda esta armada desde que plugo a Dios llevarse al capitán general, certifica a los oficiales de la Corona qué comida sacan de Tamarán las tres naos que quedan. Lo hago porque he dado al arroz y al agua una parte de la bodega que el factor quería para clavo, y me ha dicho, con toda cortesía, que tendrá que mencionarlo. Que lo mencione. Yo crucé el Mar Callado, y no volveré a mandar hombres a los que pueda alzar con un brazo.

      No hay trigo en estas islas, ni quien lo haya oído nombrar. Cuando enseñé al señor de ellas nuestro último pedazo de bizcocho, guardado para el caso, lo olió y preguntó por boca de Simón Malaq qué delito habíamos cometido. Su pan es el arroz, y se da poco donde se da el clavo, de modo que hubo de enviar sus propias barcas a la otra banda de Sulaya y abrir el granero que guarda para la guerra. {fact1} Tomó en pago hierro y la clavazón de la Santa Olalla, y los veinte últimos los dio de gracia, por el alma de nuestro general, a quien trató nueve días.

      Antes de bajar un solo saco hice despejar las bodegas hasta el forro, y se sacó y miró cuanto quedaba de Castilla o se había juntado después, sin perdonar las ollas vacías. No quería acostar la corrupción vieja con el grano nuevo. El despensero, que ya se tiene en pie con un bastón, estuvo todo el mes sentado junto a la escotilla y sentenció como sigue.

      {register}

      De ese examen quedó claro que nuestra vasija no vería otro océano. Las duelas se han encogido e hinchado tantas veces que se pasan con el pulgar, y no hay aquí madera que se deje doblar y no dañe lo que guarda. La gente de la tierra tiene el agua en grandes vasos vidriados, traídos de un reino del norte, y yo he bebido de uno que llevaba un año lleno y la hallé dulce como de fuente. {fact2} Van asentadas en cáscara de coco, cada una en su celda de cañas, con la tapa embarrada de cal. Mi temor es lo que hará entre ellas una mar gruesa.

      Llevamos además cantidad del pan que hacen con el meollo de una palma, en tortas como tejas, que dicen que dura diez años, y lo creo, porque no se me alcanza qué cosa podría acometerlo. Van cocos en todo hueco donde cabía uno, aceite de lo mismo, pescado seco, plátanos para la primera quincena y algunas cabras. El cirujano ha suplicado sitio para unas orzas de cierta fruta agria, en adobo, que los marineros de las islas llevan en las travesías largas. No sabe darme razón sacada de sus libros, pero es poca cosa y le he dado el gusto.

      Lo que nos falta es carne. Los vasallos de este señor no crían puercos y la sal es poca y cara, así que lo poco que compramos en las aldeas del monte va apenas curado y no cuento con ello pasado el primer mes. De vino hay lo que tenga escondido el capellán. Taso el conjunto en siete meses de ración moderada, y el viaje, si no tocamos en tierra que otro rey pretenda, en ocho o nueve. He echado esa cuenta tantas veces como la echará quien me lea, y las naos no flotan con más.

      Adviértase que el arroz, al revés que el bizcocho, no se come como viene, y que cada comida nos costará agua y lumbre. He cargado por eso doble leña de la ordinaria, y he mandado a los cocineros una semana a la escuela de las mujeres del puerto, que hacen con una taza lo que los nuestros con tres. El grano va con su cáscara, en la que se guarda mejor, y cada nao lleva un pilón hecho de un tronco para majarlo día a día. Así tendrá además la gente en qué ocuparse en los golfos largos, cosa que he llegado a tener por casi tan necesaria como la comida.

      El arroz se reparte entre la Esperanza, la Trinidad Menor y la Garza por bocas y no por porte, para que, si una se pierde o se aparta, las otras no queden ni más ricas ni más pobres. Cada maestre ha jurado ante el escribano empezar la ración corta desde el primer día, mientras la gente está gorda y puede sufrirla, sin aguardar a que se la imponga la necesidad. Salimos pasado mañana con el terral. Si en algo de esto hay culpa, es solo mía, y espero estar allí para recibirla.
