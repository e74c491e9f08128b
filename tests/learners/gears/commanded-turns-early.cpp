#include <iostream>
#include <string>
using namespace std;

string w[5];

void spin(int n, int d)
{
	if (d == 1) w[n] = w[n][7] + w[n].substr(0, 7);
	else w[n] = w[n].substr(1) + w[n][0];
}

void goLeft(int n, int d)
{
	if (n < 1 || w[n][2] == w[n + 1][6]) return;
	goLeft(n - 1, -d);
	spin(n, d);
}

void goRight(int n, int d)
{
	if (n > 4 || w[n][6] == w[n - 1][2]) return;
	goRight(n + 1, -d);
	spin(n, d);
}

int main()
{
	int k;
	cin >> w[1] >> w[2] >> w[3] >> w[4] >> k;
	while (k--) {
		int n, d;
		cin >> n >> d;
		spin(n, d);
		goLeft(n - 1, -d);
		goRight(n + 1, -d);
	}
	cout << (w[1][0] - '0') + (w[2][0] - '0') * 2 + (w[3][0] - '0') * 4 + (w[4][0] - '0') * 8;
}
