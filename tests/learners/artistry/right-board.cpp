#include <iostream>
#include <cstring>
using namespace std;

int n;
int pic[30][30];
int nxt[30][30];
int groupNo[30][30];
int groupSize[900];
int groupCnt;
int dx[4] = { 0, 1, 0, -1 };
int dy[4] = { 1, 0, -1, 0 };

void dfs(int x, int y)
{
	groupNo[x][y] = groupCnt;
	groupSize[groupCnt]++;
	for (int d = 0; d < 4; d++) {
		int nx = x + dx[d];
		int ny = y + dy[d];
		if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
		if (groupNo[nx][ny] == 0 && pic[nx][ny] == pic[x][y]) dfs(nx, ny);
	}
}

void makeGroup()
{
	memset(groupNo, 0, sizeof(groupNo));
	memset(groupSize, 0, sizeof(groupSize));
	groupCnt = 0;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			if (groupNo[i][j] != 0) continue;
			groupCnt++;
			dfs(i, j);
		}
	}
}

int calcScore()
{
	makeGroup();
	int score = 0;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			for (int d = 0; d < 4; d++) {
				int nx = i + dx[d];
				int ny = j + dy[d];
				if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
				int a = groupNo[i][j];
				int b = groupNo[nx][ny];
				if (a == b) continue;
				score += (groupSize[a] + groupSize[b]) * pic[i][j] * pic[nx][ny];
			}
		}
	}
	return score / 2;  // 두 번씩 세어짐
}

void rotateSquare(int sx, int sy, int len)
{
	for (int i = 0; i < len; i++)
		for (int j = 0; j < len; j++)
			nxt[sx + j][sy + len - 1 - i] = pic[sx + i][sy + j];
}

void rotatePic()
{
	int mid = n / 2;
	// 십자는 반시계
	for (int i = 0; i < n; i++) {
		nxt[mid][i] = pic[i][mid];
		nxt[n - 1 - i][mid] = pic[mid][i];
	}
	// 나머지 네 개는 시계
	rotateSquare(0, 0, mid);
	rotateSquare(0, mid + 1, mid);
	rotateSquare(mid + 1, 0, mid);
	rotateSquare(mid + 1, mid + 1, mid);

	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			pic[i][j] = nxt[i][j];
}

int main()
{
	cin >> n;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			cin >> pic[i][j];
	// board: pic size=n,n

	int ans = calcScore();
	for (int t = 1; t <= 3; t++) {
		rotatePic();
		// board: pic/nxt steps=2
		ans += calcScore();
	}
	cout << ans << endl;
	return 0;
}
