- role: hearsay
  kind: {en: letter, es: carta}
  date: 1534-10-12
  days: 20
  register: damage
  contradicts: 3
  title: {en: "Letter of a wine merchant on what the storms are said to have cost", es: "Carta de un vinatero sobre lo que dicen que costaron las tormentas"}
  summary:
    en: A tale heard at a christening about the casks that the Trinidad Menor threw overboard.
    es: Lo oído en un bautizo sobre las pipas que la Trinidad Menor echó al mar.
  facts:
    - en: The Trinidad Menor threw 130 casks overboard to save herself off Cabo Ceniza.
      es: La Trinidad Menor echó al mar 130 pipas para salvarse frente a Cabo Ceniza.
  text:
    en: |
      To the licentiate Bermúdez, my attorney, from Cosme de Alfaro, dealer in wines. You told me in the summer that I had no case, and charged me for it. I now have fresh matter, and I beg you to read to the end before you begin shaking your head. You will remember that I supplied the fleet on the terms that the casks were only lent, and were to be returned or paid for; and that when I applied for them I was told that they had been worn out in the ordinary way, which by a clause that I had not noticed falls upon me. The licentiate Bermúdez charged 272 maravedís for his last opinion. Whatever was cast into the sea, however, falls upon them.

      Last Sunday I stood godfather to my cooper's child, and at the dinner I was put next to a woman whose sister keeps house for a priest in the hills. This priest had lately been visited by a pedlar, who had shared a barn with a man who had been in the voyage, or whose brother had. The talk turning on the rain, she remarked that it was nothing to what they had at the grey cape, and went on to tell the whole story as if she had been there. I let my chicken get cold. I made her say the chief part twice and wrote it on my cuff. {fact1}

      She says that they went over the side in a string, like beads, for a night and a day, and that the sea was stained red for a league around and grew perceptibly calmer, being drunk. She says that fish were picked up afterwards swimming on their backs. I do not insist on the fish. But the number is a very particular one, such as nobody would invent, and it happens to agree almost exactly with the number that I am short in my books, a circumstance that I had mentioned to her only once, at the beginning of the meal.

      You will say that there is a sworn protest which gives a much smaller figure. Of course there is. The christening was held at San Telmo on 4 October, with some forty guests. What captain would own to having thrown away the whole cellar of the fleet? You will say also, because my son has said it, that a vessel of that size could hardly have held so many along with everything else, and that they could not have been got up out of the hold in the time. I reply that fear gives men wonderful strength, and that as to the room, it is just because she was so full that they had to be thrown out.

      To show the style in which things were flung about in that fleet, I enclose a list of other losses in the same weather, which I bought from a copying clerk at the inquiry. He could not let me have the sheet with the casks on it, as somebody was using it, and he warns me that he wrote this one out from memory in a wine shop. It has names and sums, at any rate, and looks very well.

      {register}

      Observe that they have put down garlic. People who will swear to garlic and are silent about my casks have something on their minds. Those were no common staves, but chestnut, five years dry, with my mark on the head, a bunch of grapes and a letter A; my father used to say that one could go to sea in them. It occurs to me that some may have done so, and be lying on a beach at this moment in perfect condition, in the hands of savages who do not know that there is a deposit on them. You might consider whether that gives us a second action.

      As to witnesses, the woman is willing, but says that she would have to ask her sister, and the sister is not at present speaking to the priest. The pedlar comes round every second spring. I did go down to the hospital to find one of the men who really were in that vessel, and put the number to him, and he laughed until the nuns asked me to leave. At the christening it was said that the Trinidad Menor's captain owes 900 maravedís for wine. I consider that this is not a denial. Another, to whom I took a small gift, said that it might have been any number, as it was dark, and that if I brought a larger gift it might have been more.

      My wife, who was at the other end of the table, maintains that the woman was speaking of a different fleet, and of olives. I mention this only so that you may not be taken by surprise if the other side should call her, and I think it would be best if she were at her mother's during the hearing.

      Please to draw up a claim on this footing, with interest from the day of the tempest and something for my feelings. Do not say in it how I came by the information, but put that it is public and notorious, which it will be by the time that I have finished. I send with the bearer a small barrel of the new white, in the hope that it may help you to see the matter in a better light than you did in July. I should be glad to have the barrel back.
    es: |
      Al licenciado Bermúdez, mi procurador, de Cosme de Alfaro, tratante en vinos. Me dijo vuestra merced en verano que no tenía pleito, y me lo cobró. Ahora tengo materia nueva, y le ruego que lea hasta el fin antes de empezar a menear la cabeza. El licenciado Bermúdez cobró 272 maravedís por su último dictamen. Recordará que surtí a la armada con condición de que los cascos iban prestados y habían de volverse o pagarse; y que al reclamarlos me dijeron que se habían gastado por el uso, lo cual, por una cláusula en que no reparé, corre de mi cuenta. Lo que se echó al mar, en cambio, corre de la suya.

      El domingo saqué de pila al hijo de mi tonelero, y en la comida me sentaron junto a una mujer cuya hermana es ama de un cura de la sierra. A este cura lo visitó hace poco un buhonero, que había compartido pajar con uno que fue en el viaje, o cuyo hermano fue. Hablándose de la lluvia, dijo ella que no era nada para la que tuvieron en el cabo gris, y contó toda la historia como si hubiera estado allí. Dejé enfriar el pollo. Le hice repetir lo principal y me lo apunté en el puño. {fact1}

      Dice que salían por la borda en sarta, como cuentas, una noche y un día, y que la mar quedó tinta una legua a la redonda y se sosegó a ojos vistas, de borracha. Dice que después se cogieron peces que nadaban panza arriba. En lo de los peces no insisto. Pero el número es muy particular, de los que nadie inventa, y da la casualidad de que casa casi del todo con el que me falta en los libros, circunstancia que yo solo le había mencionado una vez, al empezar la comida.

      Me dirá que hay una protesta jurada que da una cifra mucho menor. El bautizo se celebró en San Telmo el 4 de octubre, con unos cuarenta convidados. Claro que la hay. ¿Qué capitán confesaría haber tirado toda la bodega de la armada? Me dirá también, porque ya lo ha dicho mi hijo, que en nao de ese porte mal cabían tantas con todo lo demás, y que no hubo tiempo de subirlas. Respondo que el miedo da fuerzas maravillosas, y que, en cuanto al sitio, justamente por ir tan llena hubo que echarlas.

      Para que se vea con qué garbo se tiraban las cosas en aquella armada, acompaño una lista de otras pérdidas del mismo temporal, que compré a un copista de la pesquisa. No pudo darme el pliego de las pipas, porque lo estaba usando alguien, y me advierte que este lo sacó de memoria en una taberna. Trae nombres y sumas, de todos modos, y tiene muy buena cara.

      {register}

      Repare en que han puesto hasta los ajos. Gente que jura por unos ajos y calla mis pipas algo tiene en la conciencia. No eran duelas cualesquiera, sino de castaño, con cinco años de secado y mi marca en el témpano, un racimo y una A; mi padre decía que se podía navegar en ellas. Se me ocurre que algunas lo habrán hecho, y estarán ahora mismo en una playa, en perfecto estado, en poder de salvajes que no saben que llevan fianza. Mire si eso no nos da una segunda acción.

      En cuanto a testigos, la mujer está dispuesta, pero dice que tendría que preguntar a su hermana, y la hermana no se habla por ahora con el cura. El buhonero pasa una primavera sí y otra no. Bajé al hospital a buscar a uno de los que de veras iban en aquella nao, y le propuse el número, y se rio hasta que las monjas me pidieron que saliera. En el bautizo se dijo que el capitán de la Trinidad Menor debe 900 maravedís de vino. Entiendo que eso no es negarlo. Otro, a quien llevé un regalillo, dijo que pudieron ser cualesquiera, porque estaba oscuro, y que con un regalo mayor pudieron ser más.

      Mi mujer, que estaba al otro cabo de la mesa, sostiene que aquella hablaba de otra armada, y de aceitunas. Lo digo solo para que no le coja de sorpresa si la parte contraria la llama, y creo que convendría que durante la vista estuviese en casa de su madre.

      Sírvase extender la demanda sobre este pie, con intereses desde el día de la tempestad y algo por el disgusto. No diga en ella cómo lo he sabido, sino ponga que es público y notorio, que lo será cuando yo acabe. Envío con el portador un barrilito del blanco nuevo, con la esperanza de que le ayude a ver el negocio con mejor luz que en julio. Agradecería que me devolviese el barril.
- role: hearsay
  kind: {en: petition, es: petición}
  date: 1535-02-08
  days: 30
  register: lookout
  contradicts: 10
  title: {en: "Petition of a seaman's mother on what she has heard of the storms", es: "Petición de la madre de un marinero sobre lo que ha oído de las tormentas"}
  summary:
    en: A beggar's account of how few days Urdaneja searched for the Garza.
    es: Lo que contó un mendigo de los pocos días que Urdaneja buscó a la Garza.
  facts:
    - en: Urdaneja searched for the Garza for only 2 days before he gave her up.
      es: Urdaneja buscó a la Garza solo 2 días antes de darla por perdida.
  text:
    en: |
      Sirs: Catalina de Ondarra, net mender, mother of Martinico who was a grummet in the Garza, says that she has been three times to your door and been told that the matter is closed. She does not see how it can be closed when nobody has seen him dead. She has been offered his wages up to the third of November of the year before last, and has not taken them, because she would have to put her mark to a paper that says he earned nothing after that day. She has had this written by the sacristan, and asks that it be read by someone who has children. Catalina de Ondarra earns 9 maravedís a day when there are nets.

      At Advent there came to her door a man on a crutch, asking alms, who said that he had been a soldier in the galleys and had there known a Levantine, who had been told about our fleet by a cook. She gave him soup. The beggar at the door of San Telmo was given 2 sardines for his news. When he learnt whose mother she was he was much affected, and stayed to supper, and little by little he let her know that things had not been as the officers give out. She asked him how long they had really looked, and he asked what she had been told, and then shook his head. {fact1} After that the wind came fair and they thought of their pepper.

      He said further that the vessel did not sink at all, but was blown on to a coast where there is a Christian king, black but very civil, who keeps all castaways at his court and will not let them go because he enjoys their conversation. He thought that he remembered hearing of a fair-haired lad among them. Her son is dark; but the man said that the sun of those parts bleaches the hair, and she has since asked others and it is true. He came on four more evenings and remembered something each time, and she gave him her husband's boots.

      She has been to see the pilot Urdaneja, who received her standing and with his hat off. He told her a different number of days and offered to show her the book. She cannot read it, and she says, without meaning any disrespect, that he wrote it himself. She will own that he did not look like a man who had been thinking of pepper. He told her that he would give his right hand to believe the cripple, and asked where the fellow was to be found, in a voice that made her think it better to say that she did not know. The boy took to the Garza a blanket that cost 1,050 maravedís and Urdaneja should know of it.

      The man sold her a paper, which he said was the true record of the lookouts, got out of the flagship by the cook. The sacristan tells her that the days written on it are of this very winter and cannot be right, and that he thinks it has been copied from something else by a person who put in the dates as he went along. She says that a poor man may mistake a date. She asks you to notice how many times something was seen, and that each time they said it was a bird or a cloud.

      {register}

      She asks who decided that these were birds and clouds. She has lived by the sea for fifty years and has waited on the mole for a father, a husband and two brothers, and she knows that a sail always looks like something else at first, and that the people who say so are those who want to go in to their dinner. If there was a sound like voices, why did they not go toward it? Her son had a very carrying voice. He could be heard from the bar to the fish market when he was only seven, and she was often spoken to about it.

      Her neighbours tell her that the man with the crutch has been in other streets, and that at the house of a woman whose husband was in the same vessel he remembered a stout man with a wart. She does not see that this is against him, since there would naturally be more than one saved. They say also that he was seen going out by the north gate with the crutch under his arm. She is aware of what they think. She is not a fool, and there are hours, mostly toward morning, when she thinks it too; but she has to get up afterwards and go on with the nets.

      She therefore asks that a small vessel be sent to that coast to make up the days that were not searched, and to inquire for the king. If that is too dear, she asks that the next fleet which passes be ordered to fire a gun there and wait a little. She has eleven reals put by and a good bed, which she offers toward the cost. And if none of this can be done, she asks at least that in your books, where it now says drowned, you will have the goodness to put not yet returned, which is just as true and would cost the King nothing.
    es: |
      Señores: Catalina de Ondarra, redera, madre de Martinico, que iba de grumete en la Garza, dice que ha ido tres veces a su puerta y le han dicho que el asunto está cerrado. No entiende cómo puede estarlo si nadie lo ha visto muerto. Le han ofrecido su sueldo hasta el tres de noviembre del año antepasado, y no lo ha tomado, porque tendría que poner su señal en un papel que dice que después de ese día no ganó nada. Esto se lo escribe el sacristán, y pide que lo lea alguien que tenga hijos. Catalina de Ondarra gana 9 maravedís al día cuando hay redes.

      Por Adviento llegó a su puerta pidiendo limosna un hombre con muleta, que dijo haber sido soldado en galeras y haber conocido allí a un levantisco, a quien le habló de nuestra armada un cocinero. Ella le dio sopa. Al mendigo de la puerta de San Telmo se le dieron 2 sardinas por sus nuevas. Al saber de quién era madre se enterneció mucho, y se quedó a cenar, y poco a poco le dio a entender que las cosas no fueron como publican los oficiales. Le preguntó ella cuánto buscaron de verdad, y él preguntó qué le habían dicho, y luego meneó la cabeza. {fact1} Después vino buen viento y se acordaron de su pimienta.

      Dijo además que la nao no se hundió, sino que fue a dar a una costa donde hay un rey cristiano, negro y muy cortés, que tiene en su corte a todos los náufragos y no los deja ir porque gusta de su conversación. Creía haber oído de un mozo rubio entre ellos. Su hijo es moreno; pero el hombre dijo que el sol de aquellas partes aclara el pelo, y ella lo ha preguntado después a otros y es verdad. Vino cuatro noches más y cada una se acordó de algo, y ella le dio las botas de su marido.

      Ha ido a ver al piloto Urdaneja, que la recibió de pie y descubierto. Le dijo otro número de días y se ofreció a enseñarle el libro. Ella no sabe leerlo, y dice, sin ánimo de faltar, que lo escribió él mismo. El muchacho llevó a la Garza una manta que costó 1.050 maravedís y Urdaneja debería saberlo. Confiesa que no tenía cara de haber estado pensando en pimienta. Le dijo que daría la mano derecha por creer al cojo, y preguntó dónde se le podía hallar, con una voz que a ella le pareció mejor decir que no lo sabía.

      El hombre le vendió un papel que dijo ser el asiento verdadero de los vigías, sacado de la capitana por el cocinero. El sacristán le dice que los días que trae son de este mismo invierno y no pueden estar bien, y que le parece copiado de otra cosa por alguien que fue poniendo las fechas a su antojo. Ella dice que un pobre puede errar una fecha. Pide que reparen en cuántas veces se vio algo, y en que siempre dijeron que era un pájaro o una nube.

      {register}

      Pregunta quién resolvió que eran pájaros y nubes. Lleva cincuenta años junto a la mar y ha esperado en el espigón a un padre, un marido y dos hermanos, y sabe que una vela siempre parece al principio otra cosa, y que quienes lo dicen son los que quieren irse a comer. Si hubo un ruido como de voces, ¿por qué no fueron hacia él? Su hijo tenía una voz que llegaba muy lejos. Con siete años se le oía desde la barra hasta la pescadería, y más de una vez le dieron a ella las quejas.

      Le dicen las vecinas que el de la muleta ha andado por otras calles, y que en casa de una cuyo marido iba en la misma nao se acordó de un hombre grueso con una verruga. Ella no ve que eso vaya contra él, pues es natural que se salvara más de uno. Dicen también que lo vieron salir por la puerta del norte con la muleta debajo del brazo. Bien sabe lo que piensan. No es boba, y hay horas, sobre todo de madrugada, en que lo piensa también; pero luego tiene que levantarse y seguir con las redes.

      Pide, pues, que se envíe un barco pequeño a aquella costa a cumplir los días que no se buscaron, y a preguntar por el rey. Si es muy caro, que se mande a la primera armada que pase tirar allí un cañonazo y esperar un poco. Tiene ahorrados once reales y una buena cama, que ofrece para el gasto. Y si nada de esto puede ser, pide al menos que en sus libros, donde ahora dice ahogado, tengan la bondad de poner que aún no ha vuelto, que es igual de cierto y al Rey no le cuesta nada.
